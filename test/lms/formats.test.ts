import { expect } from '@open-wc/testing';
import { SCORM_12, SCORM_2004 } from '../../src/lms/dialects.js';
import { readProgress, scoreOf, withMark, writeProgress } from '../../src/lms/progress.js';

describe('stored progress', () => {
  const stored = '1|k3x|1|66.67|1-01|1:a|b';
  const progress = { quiz: 'k3x', won: true, score: 66.67, marks: '1-01', save: '1:a|b' };

  it('keeps the form of version 1', () => {
    expect(readProgress(stored, 'k3x')).to.eql(progress);
    expect(writeProgress(progress, 4096, () => progress.save)).to.equal(stored);
  });

  it('drops a save that cannot fit, never the marks', () => {
    expect(writeProgress(progress, 22, () => progress.save)).to.equal('1|k3x|1|66.67|1-01|');
  });

  it('starts afresh from anything else', () => {
    for (const other of ['', 'null', '1|k3x|', stored.replace('1', '2'), stored.replace('k3x', 'zzz')]) {
      expect(readProgress(other, 'k3x')).to.eql({ quiz: 'k3x', won: false, marks: '', save: '' });
    }
  });

  it('keeps the marks beside a score that is none, and never grades above 100', () => {
    for (const score of ['6.6.7', '667'])
      expect(readProgress(stored.replace('66.67', score), 'k3x')).to.eql({ ...progress, score: undefined });
    expect(scoreOf('10111', 2)).to.equal(50);
  });

  it('marks questions in any order', () => {
    expect(withMark(withMark('', 3, true), 1, false)).to.equal('-0-1');
  });
});

describe('session time', () => {
  for (const [milliseconds, old, recent] of [
    [0, '0000:00:00.00', 'PT0H0M0S'],
    [65_250, '0000:01:05.25', 'PT0H1M5.25S'],
    [3_599_999, '0000:59:59.99', 'PT0H59M59.99S'],
    [90_000_000, '0025:00:00.00', 'PT25H0M0S'],
  ] as const) {
    it(`writes ${milliseconds} ms in each version's form`, () => {
      expect(SCORM_12.sessionTime(milliseconds)).to.eql({ 'cmi.core.session_time': old });
      expect(SCORM_2004.sessionTime(milliseconds)).to.eql({ 'cmi.session_time': recent });
    });
  }
});
