import type { HTMLAttributes, PublicProps } from 'vue';
import type { Settings, Tags } from './tags.js';

type Listeners<Events> = {
  [Type in keyof Events & string as `on${Capitalize<Type>}`]?: (event: Events[Type]) => void;
};

/** Vue's template checker reads a tag's attributes and listeners from `$props`. */
type Component<Tag extends keyof Tags> = new () => Tags[Tag]['element'] & {
  $props: Settings<Tag> & Listeners<Tags[Tag]['events']> & Omit<HTMLAttributes, 'onTimeupdate'> & PublicProps;
};

declare module 'vue' {
  interface GlobalComponents {
    'maze-game': Component<'maze-game'>;
    'bubble-game': Component<'bubble-game'>;
  }
}
