import { expect } from '@open-wc/testing';
import {
  cellsBetween,
  emptyRoom,
  paint,
  randomMaze,
  resized,
  rowsOf,
  textOf,
  withGates,
  type Brush,
} from '../../src/builder/painting.js';
import { parseMaze } from '../../src/core.js';

function painted(...strokes: [Brush, number, number][]): string[] {
  const rows = emptyRoom(6, 4);
  for (const [brush, x, y] of strokes) paint(rows, { x, y }, brush);
  return textOf(rows).split('\n');
}

describe('painting', () => {
  it('moves the one start, closing the outer wall behind it', () => {
    expect(painted(['start', 2, 0], ['start', 3, 1])).to.eql(['######', '#..*.#', '#...-#', '######']);
  });

  it('opens the outer wall only for the start and exits', () => {
    expect(painted(['floor', 1, 0], ['coin', 2, 0], ['exit', 3, 0])[0]).to.equal('###-##');
  });

  it('has a brush for each key, door and ice', () => {
    expect(painted(['purplekey', 2, 1], ['ice', 3, 1], ['purpledoor', 4, 1])[1]).to.equal('#*u~v#');
  });

  it('paints portals in pairs, and mends a broken pair first', () => {
    const rows = painted(
      ['portal', 2, 1],
      ['portal', 3, 1],
      ['portal', 4, 1],
      ['floor', 2, 1],
      ['portal', 1, 2],
    );
    expect(rows.slice(1, 3)).to.eql(['#*.12#', '#1..-#']);
  });

  it('keeps what fits when resized, and brings back an exit that was cut off', () => {
    const rows = rowsOf('######\n#*c..#\n#...-#\n######');
    expect(textOf(resized(rows, 5, 5))).to.equal('#####\n#*c.#\n#...#\n#..-#\n#####');
  });

  it('keeps the outer wall of a maze that grows, and the exit in it', () => {
    const rows = rowsOf('#####\n#*#.-\n#.?.#\n#####');
    expect(textOf(resized(rows, 7, 4))).to.equal('#######\n#*#.-##\n#.?.###\n#######');
    expect(textOf(resized(rows, 5, 5))).to.equal('#####\n#*#.-\n#.?.#\n#####\n#####');
  });

  it('puts a start that was cut off beside the exit, not over it', () => {
    expect(textOf(resized(rowsOf('######\n#-..*#\n######'), 5, 3))).to.equal('#####\n#-*.#\n#####');
  });

  it('has a brush for chasers and power-ups', () => {
    expect(painted(['chaser', 2, 1], ['power', 3, 1])[1]).to.equal('#*mp.#');
  });

  it('fills any size with a maze that can be won', () => {
    for (const width of [5, 6, 7, 8, 50, 51]) {
      for (const height of [5, 7, 12])
        expect(parseMaze(textOf(randomMaze(width, height)))).to.include({ width, height });
    }
  });

  it('spreads as many gates as fit along the way out', () => {
    const gated = (count: number) => withGates(emptyRoom(9, 3), count)[1].join('');
    expect([0, 2, 99].map(gated)).to.eql(['#*.....-#', '#*.?.?.-#', '#*?????-#']);
  });

  it('joins any two cells side by side', () => {
    for (let cell = 0; cell < 81; cell++) {
      const to = { x: cell % 9, y: Math.floor(cell / 9) };
      const line = [{ x: 4, y: 4 }, ...cellsBetween({ x: 4, y: 4 }, to)];
      const steps = line.slice(1).map(({ x, y }, at) => Math.abs(x - line[at].x) + Math.abs(y - line[at].y));
      expect([line.at(-1), steps.every((step) => step === 1)]).to.eql([to, true]);
    }
  });
});
