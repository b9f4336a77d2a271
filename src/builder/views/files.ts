// The two ways to hand the builder a file.
import { html, nothing } from 'lit';

type Take = (file: File) => void;

export const dropTo = (take: Take) => (event: DragEvent) => {
  const [file] = event.dataTransfer!.files;
  if (!file) return;
  event.preventDefault();
  take(file);
};

export function fileButton(label: string, take: Take, accept?: string) {
  const picked = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const [file] = input.files!;
    if (file) take(file);
    input.value = '';
  };
  return html`<label class="button"
    >${label}<input class="unseen" type="file" accept=${accept ?? nothing} @change=${picked}
  /></label>`;
}
