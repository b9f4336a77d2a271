// Pictures such as teachers bring, for the tests and benchmarks of tracing.
import type { Page } from 'playwright-core';

export const svgFile = (content: string, name = 'drawing.svg') => ({
  name,
  mimeType: 'image/svg+xml',
  buffer: Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${content}</svg>`),
});

/** A photo of a heart in pencil, not quite closed, on dirty paper that is lit from one side. */
export async function photoFile(page: Page, width: number) {
  const url = await page.evaluate((width) => {
    const canvas = Object.assign(document.createElement('canvas'), { width, height: width * 0.75 });
    const pen = canvas.getContext('2d')!;
    pen.scale(width / 160, width / 160);
    const light = pen.createLinearGradient(0, 0, 160, 120);
    light.addColorStop(0, '#f4efe2');
    light.addColorStop(1, '#8f8a80');
    pen.fillStyle = light;
    pen.fillRect(0, 0, 160, 120);
    Object.assign(pen, { fillStyle: '#444', strokeStyle: '#555', lineWidth: 0.6 });
    for (let speck = 1; speck < 40; speck++) pen.fillRect((speck * 67) % 160, (speck * 43) % 120, 0.8, 0.8);
    pen.stroke(new Path2D('M79 104C10 60 45 0 80 38C115 0 150 60 81 104'));
    return canvas.toDataURL('image/jpeg', 0.7);
  }, width);
  return { name: 'photo.jpg', mimeType: 'image/jpeg', buffer: Buffer.from(url.split(',')[1], 'base64') };
}
