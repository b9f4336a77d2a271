import { expect } from '@open-wc/testing';
import { findLegend } from '../../../src/maze/formats/advice.js';
import { splitLines } from '../../../src/play/text.js';

function readingsOf(text: string): number {
  let readings = 0;
  findLegend('q', splitLines(text), () => {
    readings++;
    throw new Error('No way out.');
  });
  return readings;
}

describe('looking for a legend', () => {
  it('tries each meaning in a small file', () => {
    expect(readingsOf('*q-')).to.equal(4);
  });

  it('reads a large file only once more, also where its lines are blank', () => {
    expect(readingsOf(`*q-${'.'.repeat(4e6)}`)).to.equal(1);
    expect(readingsOf(`*q-${'\n'.repeat(50_000)}`)).to.equal(1);
  });
});
