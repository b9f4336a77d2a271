// The parts of WordPress's editor that the block uses. WordPress hands them over as globals.
import type * as React from 'react';
import type { Packed } from '../../builder/outputs/markup.js';

export interface BlockProps {
  attributes: Partial<Packed>;
  setAttributes(attributes: Packed): void;
  isSelected: boolean;
}

interface Control<Value> {
  label: string;
  help?: string;
  onChange(value: Value): void;
}

type Container<Props = object> = React.FC<React.PropsWithChildren<Props>>;

interface ShortcodeTransform {
  type: 'shortcode';
  tag: string;
  isMatch(attributes: { named: Record<string, string>; numeric: string[] }): boolean;
  transform(attributes: { named: Record<string, string> }): unknown;
}

interface WordPress {
  element: typeof React;
  blocks: {
    createBlock(name: string, attributes: Partial<Packed>): unknown;
    registerBlockType(
      name: string,
      block: { edit: React.FC<BlockProps>; save(): null; transforms: { from: ShortcodeTransform[] } },
    ): void;
  };
  blockEditor: { InspectorControls: Container; useBlockProps(): object };
  components: {
    Notice: Container<{ status: 'error'; isDismissible: boolean }>;
    PanelBody: Container<{ title: string }>;
    SelectControl: React.FC<Control<string> & { value: string; options: { value: string; label: string }[] }>;
    TextControl: React.FC<Control<string> & { value: string; type?: 'number'; min?: number; max?: number }>;
    ToggleControl: React.FC<Control<boolean> & { checked: boolean }>;
  };
}

declare const wp: WordPress;
declare const mazeGameSite: { folder: string; hash: string; lang: string };

export const { blocks, blockEditor, components, element } = wp;
export const h = element.createElement;

/** From `maze-game.php`: where the game's scripts are, their version, and the site's language. */
export const site = mazeGameSite;
