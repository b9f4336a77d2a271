import { css, svg, type SVGTemplateResult } from 'lit';
import { refuseSetting, textOf, type Setting } from '../../play/settings.js';
import { portalColour, SPRITES } from '../drawing/art.js';
import { nameOf, PORTAL, TILE_NAMES, type TileName } from '../tiles.js';

/** An author's own emoji or image URL, by what it stands for. */
export type Icons = Partial<Record<TileName | 'player', string>>;

/** In code units. A longer text would only be slow to draw. */
const LONGEST_EMOJI = 32;

const NAMES = ['player', ...TILE_NAMES];

/** Reads `player=🐭 exit=cheese.png`. */
export const readIcons = (icons: Setting): Icons =>
  Object.fromEntries(
    [...textOf(icons).matchAll(/\b(\w+) *= *(\S*[^\s,])/g)].map(([, name, art]) => [name.toLowerCase(), art]),
  );

export function checkIcons(icons: Setting): void {
  const names = Object.keys(readIcons(icons));
  if (textOf(icons) && !(names.length && names.every((name) => NAMES.includes(name)))) {
    refuseSetting('icons', icons, `like "player=🐭 exit=cheese.png", naming any of ${NAMES.join(', ')}`);
  }
}

export const shapes = (name: keyof typeof SPRITES): SVGTemplateResult[] =>
  SPRITES[name].map(([path, fill = 'currentColor']) => svg`<path d=${path} fill=${fill} />`);

export const ownArt = (art: string): SVGTemplateResult =>
  /[./]/.test(art)
    ? svg`<image href=${art} x="-10" y="-10" width="20" height="20" />`
    : svg`<text>${art.slice(0, LONGEST_EMOJI)}</text>`;

/** A tile other than floor or wall, on a square from -10 to 10. */
export function tileArt(tile: number, icons: Icons): SVGTemplateResult {
  const name = nameOf(tile) as Exclude<TileName, 'floor' | 'wall'>;
  const own = icons[name];
  const digit = tile - PORTAL + 1;
  return svg`<g class=${name} part="tile ${name}" color=${portalColour(digit)}>
    ${own ? ownArt(own) : shapes(name)}${digit > 0 ? svg`<text class="digit">${digit}</text>` : ''}
  </g>`;
}

export const signed = (points: number): string => (points > 0 ? `+${points}` : `−${-points}`);

export const spriteStyles = css`
  svg text {
    fill: currentColor;
    font-size: 14px;
    font-weight: 800;
    text-anchor: middle;
    dominant-baseline: central;
  }
  svg .digit,
  svg .points {
    fill: #fff;
    stroke: #1d2140;
    stroke-width: 2;
    stroke-linejoin: round;
    paint-order: stroke;
    font-size: 10px;
  }
  .exit {
    color: var(--maze-exit, #2b6cf0);
  }
  .coin {
    color: var(--maze-coin, #ffcb2f);
  }
  .heart {
    color: var(--maze-heart, #f0449a);
  }
  .bomb {
    color: var(--maze-bomb, #2a2d40);
  }
  .gate {
    color: var(--maze-gate, #c7700a);
  }
`;
