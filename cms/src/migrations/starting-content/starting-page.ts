import type { Locale } from '@vitrina/shared/i18n/locales'
import {
  BLOCK,
  textNode,
  type RichText,
  type RichTextNode,
} from '@vitrina/shared/platform/rich-text'

/** In a paragraph, `[text](/path)` is a link. */
type Section = [heading: string, ...paragraphs: string[]]

export type StartingPage = { slug: string; showsDeliveries?: boolean } & Record<
  Locale,
  { title: string; summary: string; sections: Section[] }
>

function inlineNode(piece: string): RichTextNode {
  const [, text, url] = /^\[(.+)]\((.+)\)$/.exec(piece) ?? []
  if (!text) return textNode(piece)
  const fields = { linkType: 'custom', newTab: false, url }
  return {
    ...BLOCK,
    type: 'link',
    version: 3,
    id: crypto.randomUUID(),
    fields,
    children: [textNode(text)],
  }
}

export function sectionsToRichText(sections: Section[]): RichText {
  const children = sections.flatMap(([heading, ...paragraphs]) => [
    { ...BLOCK, type: 'heading', tag: 'h2', children: [textNode(heading)] },
    ...paragraphs.map((text) => ({
      ...BLOCK,
      type: 'paragraph',
      children: text
        .split(/(\[.+?]\(.+?\))/)
        .filter(Boolean)
        .map(inlineNode),
    })),
  ])
  return { root: { ...BLOCK, type: 'root', children } }
}
