import { expect } from '@open-wc/testing';
import { escaped, shortcode, snippet } from '../../src/builder/outputs/markup.js';

describe('markup', () => {
  it('finds the script from its folder or from its own address', () => {
    for (const folder of ['/games', ' /games/ ', '/games/maze-game.js', '/games/maze-game.js?v=2'])
      expect(snippet({}, folder)).to.include('src="/games/maze-game.js"');
  });

  it('writes a snippet and a shortcode as one line of ASCII, with no answer to read', () => {
    const game = { title: 'Größe\n\n🍎', quiz: '7 × 8, Fiftysix' };
    for (const text of [snippet(game, '/spiele/größe'), shortcode(game)])
      expect(text)
        .to.match(/^[ -~]+$/)
        .and.not.include('Fiftysix');
  });

  it('keeps words apart at a word processor’s line and page breaks', () => {
    expect(escaped('New\vYork\fCity\0')).to.equal('New York City');
  });
});
