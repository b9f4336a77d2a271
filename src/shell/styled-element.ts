import { LitElement, type CSSResult } from 'lit';

/** An element that keeps its styles when it is moved to another document, where a browser drops them. */
export class StyledElement extends LitElement {
  /** @internal */
  adoptedCallback(): void {
    const view = this.ownerDocument.defaultView;
    if (!view || !this.shadowRoot?.adoptedStyleSheets) return;
    const styles = (this.constructor as typeof LitElement).elementStyles as CSSResult[];
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(styles.map(({ cssText }) => cssText).join(''));
    this.shadowRoot.adoptedStyleSheets = [sheet];
  }
}
