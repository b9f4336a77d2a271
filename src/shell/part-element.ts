import type { PropertyDeclarations, PropertyValues, ReactiveElement } from 'lit';
import { pageState } from './page-state.js';
import { StyledElement } from './styled-element.js';

const SLOTTED = 'maze-game>[slot=board],maze-game>[slot=hud],maze-game>[slot=controls]';

/** The parts that pages have placed themselves. Each game looks for its own among them. */
export const placedParts = (): Set<PartElement> => (pageState().parts ??= new Set()) as Set<PartElement>;

/** The game that a part names with `for`, or else in whose slot it stands. */
export const gameOf = (part: PartElement): Element | null | undefined =>
  part.for
    ? (part.getRootNode() as Document).getElementById?.(part.for)
    : part.closest(SLOTTED)?.parentElement;

/** A board, hud or controls. A game shows itself in those that are its own; any other shows what its page gives it. */
export class PartElement extends StyledElement {
  static override properties: PropertyDeclarations = { for: { reflect: true }, theme: { reflect: true } };

  /** The `id` of the game that it belongs to, where it stands outside that game. */
  declare for?: string | null;

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.parentElement?.localName === 'maze-game') this.slot ||= this.localName.replace('maze-', '');
    this.#report();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    placedParts().delete(this);
  }

  override update(changed: PropertyValues): void {
    super.update(changed);
    if (changed.has('for') && this.isConnected) this.#report();
  }

  /** A game that comes later looks for itself. */
  #report(): void {
    if (this.for || this.closest('maze-game')) placedParts().add(this);
    (gameOf(this) as Partial<ReactiveElement> | null)?.requestUpdate?.();
  }
}
