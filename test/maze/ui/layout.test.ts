import { expect, nextFrame } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import type { MazeGame } from '../../../src/maze-game.js';
import { solveMaze } from '../../../src/core.js';
import { THEMES } from '../../../src/names.js';
import { drawn, find, findAll, mount, press, SHORT } from '../../helpers/element.js';

async function atWidth(width: number, attributes = '', style = '') {
  const game = await mount(
    `<maze-game style="width:${width}px;max-width:none;${style}" ${attributes}></maze-game>`,
  );
  // The board learns its size with the first frame.
  await nextFrame();
  await nextFrame();
  return game;
}

const box = (game: MazeGame, selector: string) => find(game, selector).getBoundingClientRect();

describe('layout', () => {
  it('puts hud and buttons beside the board when wide, on either side', async () => {
    const game = await atWidth(700);
    for (const part of ['maze-hud', 'maze-controls'])
      expect(box(game, part).left).to.be.above(box(game, '.board').right);
    const mirrored = await atWidth(700, '', '--maze-layout:row-reverse');
    expect(box(mirrored, 'maze-hud').right).to.be.below(box(mirrored, '.board').left);
  });

  it('fits everything in 240 px, with the hud on one line and the buttons under the board', async () => {
    const game = await atWidth(
      240,
      'size="9" coins="8" target-score="100" time-limit="45" rounds="3" gates="3" hints settings',
    );
    const { left, right } = game.getBoundingClientRect();
    expect(box(game, 'maze-controls').top).to.be.above(box(game, '.board').bottom);
    expect(box(game, 'maze-controls').left).to.be.above(box(game, '.tools').right);
    expect(new Set(findAll(game, 'dl.root dd').map((value) => value.offsetTop)).size).to.equal(1);
    expect(find(game, '.card').scrollHeight).to.equal(find(game, '.card').clientHeight);
    for (const part of findAll(game, 'button,select,dd')) {
      expect(part.getBoundingClientRect().left).to.be.at.least(left);
      expect(part.getBoundingClientRect().right).to.be.at.most(right);
    }
    for (const arrow of findAll(game, '[part~=arrow]'))
      expect(Math.min(arrow.offsetWidth, arrow.offsetHeight)).to.be.at.least(44);
  });

  it('is as tall with five figures as with two', async () => {
    for (const width of [300, 560, 620]) {
      const full = await atWidth(width, 'coins="2" rounds="2" gates="2"');
      expect(full.offsetHeight).to.equal((await atWidth(width)).offsetHeight);
    }
  });

  it('shows a long question whole at 240 px', async () => {
    const choice = 'It takes in the light of the sun';
    const game = await atWidth(240, 'maze="#####/#*?-#/#####"');
    game.innerHTML = `<pre slot="questions">Plants are mostly green. What does the green in a leaf do?,${[1, 2, 3, 4].map((n) => choice + n)}</pre>`;
    await game.loaded;
    game.move('right');
    await drawn(game);
    expect(find(game, '.card').scrollHeight).to.equal(find(game, '.card').clientHeight);
    expect(box(game, '.card').bottom).to.be.below(game.getBoundingClientRect().bottom);
  });

  it('limits the size of the board', async () => {
    const window = { width: innerWidth, height: innerHeight };
    await setViewport({ ...window, height: 900 });
    const { width } = box(await atWidth(1400), '.board');
    await setViewport(window);
    expect(width).to.equal(640);
  });

  it('asks for room under 160 px, and still takes keys', async () => {
    expect(box(await atWidth(160), '.cramped').width).to.equal(0);
    const game = await atWidth(150, `maze="${SHORT}"`);
    expect(box(game, '.cramped').width).to.equal(150);
    game.focus();
    await press('ArrowRight');
    expect(game.moves).to.equal(1);
  });

  it('shrinks cells, until a camera keeps the player in view and draws only what is near', async () => {
    const [small, large] = [
      await atWidth(400, 'size="5" seed="1"'),
      await atWidth(400, 'size="25" seed="1"'),
    ];
    expect(box(large, '.player').width).to.be.below(box(small, '.player').width / 4);
    const game = await atWidth(400, 'size="300" seed="1"');
    const board = game.shadowRoot!.querySelector('maze-board')!;
    for (const direction of solveMaze(game.level!)!.slice(0, 400)) {
      game.move(direction);
      await drawn(game);
      for (const animation of board.shadowRoot!.getAnimations()) animation.finish();
      const [player, view] = [box(game, '.player'), board.getBoundingClientRect()];
      expect(player.left).to.be.within(view.left, view.right - player.width);
      expect(player.top).to.be.within(view.top, view.bottom - player.height);
    }
    expect(find(game, '.walls').getAttribute('d')!.length).to.be.below(6000);
  });
});

describe('looks', () => {
  const colour = (game: MazeGame, selector: string) => getComputedStyle(find(game, selector)).color;

  it('are a red player and a blue exit, unless the page says otherwise', async () => {
    const game = await atWidth(300);
    expect([colour(game, '.player'), colour(game, '[part~=exit]')]).to.eql([
      'rgb(240, 62, 62)',
      'rgb(43, 108, 240)',
    ]);
    game.parentElement!.style.setProperty('--maze-player', 'rgb(1, 2, 3)');
    expect(colour(game, '.player')).to.equal('rgb(1, 2, 3)');
  });

  it('differ by theme', async () => {
    const walls = new Set();
    for (const theme of THEMES) walls.add(colour(await atWidth(300, `theme="${theme}"`), '.walls'));
    expect(walls.size).to.equal(5);
  });

  it("take an author's emoji and images", async () => {
    const game = await atWidth(
      300,
      `maze="${SHORT}" icons="player=🐭, exit=data:image/gif;base64,R0lGOD wall=🌳"`,
    );
    expect(find(game, '.player text').textContent).to.equal('🐭');
    expect(find(game, '[part~=exit] image').getAttribute('href')).to.equal('data:image/gif;base64,R0lGOD');
    expect(find(game, 'pattern text').textContent).to.equal('🌳');
  });

  it('are dark beyond sight, but for the way walked', async () => {
    const game = await atWidth(300, 'maze="#######/#*...-#/#######" sight="1"');
    game.move('right');
    game.move('right');
    await drawn(game);
    expect(find(game, '.fog').getAttribute('mask')).to.equal('url(#seen)');
    expect(find<SVGPathElement>(game, 'mask .line').getAttribute('d')).to.equal('M1.5 1.5l2 0');
  });

  it('float the points up from an item', async () => {
    const game = await atWidth(300, 'maze="#####/#*!-#/#####"');
    game.move('right');
    expect(findAll(game, '.points').map((text) => text.textContent)).to.include('−50');
  });
});
