import type { SectionType } from '@vitrina/shared/content/section-views'

/** Left, top, width and height, on a sheet of 120 by 80. What is thin stands for a line of text. */
type Box = [number, number, number, number]

const across = (count: number, draw: (left: number, width: number) => Box[]): Box[] =>
  Array.from({ length: count }, (_, index) =>
    draw(10 + (index * 104) / count, 104 / count - 4),
  ).flat()

const lines = (left: number, top: number, widths: number[]): Box[] =>
  widths.map((width, index) => [left, top + index * 6, width, 2])

const TITLE: Box = [10, 12, 40, 4]
const products = (): Box[] =>
  across(4, (x, width) => [[x, 24, width, 28], ...lines(x, 56, [18, 9])])

const SKETCHES: Record<SectionType, Box[]> = {
  hero: [
    [10, 22, 46, 4],
    [10, 29, 34, 4],
    ...lines(10, 39, [42]),
    [10, 48, 22, 8],
    [68, 12, 42, 56],
  ],
  featuredProducts: [TITLE, [82, 11, 12, 6], [98, 11, 12, 6], ...products()],
  collectionProducts: [TITLE, ...products()],
  pictureCards: [
    TITLE,
    ...across(3, (x, width) => [[x, 22, width, 36], ...lines(x, 62, [22, 14])]),
  ],
  pictureWithText: [[10, 16, 48, 48], [66, 26, 36, 4], ...lines(66, 36, [44, 44, 28])],
  reviews: [TITLE, ...across(3, (x) => [...lines(x, 28, [12, 28, 28, 18]), [x, 54, 8, 8]])],
  latestPosts: [
    TITLE,
    ...across(3, (x, width) => [[x, 24, width, 22], ...lines(x, 50, [10, 28, 22])]),
  ],
  newsletter: [[10, 32, 40, 4], ...lines(10, 42, [32]), [58, 34, 32, 9], [93, 34, 17, 9]],
  richText: [[26, 16, 44, 4], ...lines(26, 28, [68, 68, 60, 68, 68, 36])],
}

/** A drawing of a section's layout, as an address, for the list from which editors choose. */
export function sketchOf(type: SectionType): string {
  const boxes = SKETCHES[type].map(
    ([x, y, width, height]) =>
      `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="1" opacity="${height > 4 ? 0.2 : 0.6}"/>`,
  )
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 80">${boxes.join('')}</svg>`
  return `data:image/svg+xml,${encodeURIComponent(svg)}`
}
