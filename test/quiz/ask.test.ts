import { expect } from '@open-wc/testing';
import { parseQuestions } from '../../../src/core.js';
import { isRight } from '../../../src/maze/quiz/ask.js';
import { errorOf } from '../../helpers/mazes.js';

describe('a typed answer', () => {
  for (const [answer, right, wrong] of [
    ['−3', ['-3', '–3'], ['3']],
    ['1,000', ['1000', '1 000'], ['1', '1.000', '100']],
    ['0.5', ['.5', '0,5'], ['5', '-.5']],
    ['0.125', ['0,125'], ['125']],
    ['2²', ['2^2', '2²'], ['22']],
    ['H₂O', ['h2o'], ['ho']],
    ['42', ['٤٢', '۴۲', '４２'], ['4 2', '4,2']],
  ] as const) {
    it(`matches ${answer} as ${right.join(' or ')}`, () => {
      const accepted = [...right, ...wrong].filter((given) =>
        isRight({ text: '', answer, choices: [] }, given),
      );
      expect(accepted).to.eql(right);
    });
  }

  it('is never half of a number that a comma split', () => {
    for (const row of ['10 × 100?, 1,000', '10 × 100?,1,000', 'Half of 3?, 1,5, 2']) {
      expect(errorOf(() => parseQuestions(`One?,1\n${row}`))).to.include({ code: 'bad-question', line: 2 });
    }
    expect(parseQuestions('10 × 100?, "1,000"\n10 × 10?,100,200').map(({ answer }) => answer)).to.eql([
      '1,000',
      '100',
    ]);
  });
});
