import { css } from 'lit';

/** Screens and help, which lie over the board. */
export const overlayStyles = css`
  .screen {
    display: flex;
    padding: 3%;
    background: color-mix(in srgb, var(--_panel) 65%, transparent);
  }
  .card,
  #help {
    display: grid;
    gap: 0.6em;
    padding: 1em;
    border: 2px solid var(--_panel);
    border-radius: var(--_radius);
    background: var(--_background);
    box-shadow: 0 0.3em 1.5em #0005;
    overflow-wrap: anywhere;
  }
  .card {
    position: relative;
    width: 22em;
    max-height: 100%;
    margin: auto;
    overflow: auto;
    text-align: center;
  }
  .card .figures {
    flex-wrap: wrap;
  }
  /* On a phone, a question or a result also gets the room of the buttons, which are idle then. */
  @container (max-width: 440px) {
    :is(.question, .won) .screen {
      bottom: -92px;
    }
    .main:has(.question .screen, .won .screen) + .side > :not([name='hud']) {
      visibility: hidden;
    }
  }
  .short .card {
    width: min(100%, 38em);
    gap: 0.3em;
    padding: 0.6em;
  }
  .short .card > slot > .icon {
    display: none;
  }
  /* On a phone held sideways, they get the room beside the board. */
  @container (min-width: 560px) {
    .short .question .screen {
      inset-inline: 0 -304px;
      z-index: 1;
      padding: 1.5%;
    }
    .short .main:has(.question .screen) + .side {
      visibility: hidden;
    }
  }
  .card:focus {
    outline: 0;
  }
  .card > .tool {
    position: absolute;
    top: 0;
    inset-inline-end: 0;
    background: none;
  }
  slot > .icon {
    width: min(3.2em, 12cqi);
    color: var(--_accent);
  }
  .lost slot > .icon {
    color: var(--_warning);
  }
  .title {
    font-size: 1.3em;
    font-weight: 700;
    white-space: pre-line;
  }
  .actions,
  .limits {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }
  .actions:not(:has(*)) {
    display: none;
  }
  .actions * {
    flex: auto;
  }
  .limits {
    width: 100%;
  }
  .limits * {
    min-height: 2.6em;
    padding-inline: 0.2em;
    font-size: 0.82em;
  }
  .limits [aria-pressed='true'] {
    border-color: var(--_accent);
    text-decoration: underline;
  }
  #help {
    position: absolute;
    inset: 3% 3% auto;
    font-size: 0.92em;
    visibility: hidden;
  }
  /* It lingers, so that the pointer can reach it from its button. */
  #help:not(.open) {
    transition: visibility 0s 0.3s;
  }
  #help.open {
    visibility: inherit;
  }
  @media (prefers-reduced-motion: no-preference) {
    .won .card,
    .roundwon .card,
    .lost .card {
      animation: pop 0.35s cubic-bezier(0.3, 1.6, 0.6, 1);
    }
  }
  @keyframes pop {
    from {
      scale: 0.7;
    }
  }
`;
