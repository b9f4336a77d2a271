import { expect } from '@open-wc/testing';
import {
  gridOf,
  lackOf,
  makeChoices,
  swapSides,
  textOf,
  withCell,
  withoutRow,
  withRight,
  withRole,
  type Grid,
} from '../../src/builder/questions/grid.js';
import { notesOn } from '../../src/builder/questions/notes.js';
import { parseQuestions } from '../../src/core.js';

const answersOf = (grid: Grid) => parseQuestions(textOf(grid)).map(({ answer }) => answer);

describe('the table of questions', () => {
  for (const text of [
    'Barks?,Dog,Cat,Hen',
    ...['B', '2', 'Dog'].map(
      (key) => `Topic,Question,Option 1,Option 2,Option 3,Answer\nPets,Barks?,Cat,Dog,Hen,${key}`,
    ),
    'Barks?\nA. Cat\nB. Dog\nC. Hen\nANSWER: B',
  ]) {
    it(`keeps and moves the right answer of ${JSON.stringify(text)}`, () => {
      const grid = gridOf(text, parseQuestions(text))!;
      const at = (cell: string) => grid.rows[0].indexOf(cell);
      expect(parseQuestions(textOf(grid))).to.eql(parseQuestions(text));
      expect(answersOf(withCell(grid, 0, at('Dog'), 'Puppy, small'))).to.eql(['Puppy, small']);
      expect(answersOf(withCell(grid, 0, at('Hen'), 'Owl'))).to.eql(['Dog']);
      expect(answersOf(withRight(grid, 0, at('Hen')))).to.eql(['Hen']);
    });
  }

  it('is settled either way by a role', () => {
    const grid = gridOf('Barks?,Cat,Dog,B\nPurrs?,Cat,Dog,A')!;
    expect(lackOf(grid)).to.contain('marked column');
    expect(answersOf(withRole(grid, 3, 'letterKey'))).to.eql(['Dog', 'Cat']);
    const ignored = withRole(grid, 3, 'ignored');
    expect(lackOf(ignored)).to.contain('right answers');
    expect(answersOf(withRole(ignored, 2, 'answer'))).to.eql(['Dog', 'Dog']);
  });

  it('loses no role while the arrow keys pass through the others', () => {
    const grid = gridOf('Question,A,B,C,Answer\n1+1?,2,3,4,2\n1+2?,3,2,5,3')!;
    const passed = (['question', 'answer', 'wrong', 'textKey'] as const).reduce(
      (grid, role) => withRole(grid, 4, role),
      grid,
    );
    expect(lackOf(withRole(grid, 4, 'question'))).to.contain('Only one column');
    expect(answersOf(passed)).to.eql(['2', '3']);
  });

  it('keeps the order of choices that refer to others', () => {
    const grid = withRight(gridOf('Pets?,Cat,Dog,Both A and B\nRed?,rot')!, 0, 3);
    expect(parseQuestions(textOf(grid))).to.eql([
      { text: 'Pets?', answer: 'Both A and B', choices: ['Cat', 'Dog', 'Both A and B'] },
      { text: 'Red?', answer: 'rot', choices: [] },
    ]);
  });

  it('is not written down while a comma splits a cell', () => {
    expect(lackOf(gridOf('Capital of France?,Paris,Lyon\n25 x 40?,1,000')!)).to.contain('line 2');
  });

  it('is settled by deleting a row of unknown headings', () => {
    expect(answersOf(withoutRow(gridOf('Kysymys,Vastaus\nHaukkuu?,koira\nNaukuu?,kissa')!, 0))).to.eql([
      'koira',
      'kissa',
    ]);
  });
});

describe('a list of two columns', () => {
  const list = parseQuestions('big\tgrand\nbig\tgros\ntall\tGrand\nred\trouge\nblue\tbleu');

  it('swaps its sides', () =>
    expect(parseQuestions(swapSides(list))[3]).to.eql({ text: 'rouge', answer: 'red', choices: [] }));

  it('gets choices from its other rows, none of them right too', () => {
    const [big, , , red] = parseQuestions(makeChoices(list));
    expect([big.answer, big.choices.toSorted()]).to.eql(['grand', ['bleu', 'grand', 'rouge']]);
    expect(red.choices.map((choice) => choice.toLowerCase())).to.have.members([
      'rouge',
      'grand',
      'gros',
      'bleu',
    ]);
  });
});

describe('the notes on questions', () => {
  it('say how a number with a mark of either kind is read', () => {
    const questions = parseQuestions('One?;1\nSize?;1,250');
    expect(notesOn(questions, 'en')).to.eql([
      'Question 2: in this game’s language, 1,250 is 1250. If you mean a decimal, write 1,2500.',
    ]);
    expect(notesOn(questions, 'fr')[0]).to.contain('is a decimal. If you mean 1250');
  });
});
