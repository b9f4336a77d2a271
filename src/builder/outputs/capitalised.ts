/** A setting's value, such as `heart`, as the label of a choice. */
export const capitalised = (name: string): string => name[0].toUpperCase() + name.slice(1);
