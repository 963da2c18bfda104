import { otherLocale, type Locale, type Localized } from '../i18n/locales'

/** A node of Lexical's stored JSON. */
export interface RichTextNode {
  type: string
  version: number
  children?: RichTextNode[]
  text?: string
  [attribute: string]: unknown
}

export interface RichText {
  root: {
    type: string
    children: RichTextNode[]
    direction: 'ltr' | 'rtl' | null
    format: 'left' | 'start' | 'center' | 'right' | 'end' | 'justify' | ''
    indent: number
    version: number
  }
  [attribute: string]: unknown
}

export const BLOCK = { direction: null, format: '', indent: 0, version: 1 } as const

export function textNode(text: string): RichTextNode {
  return { type: 'text', text, detail: 0, format: 0, mode: 'normal', style: '', version: 1 }
}

function paragraph(text: string): RichTextNode {
  const children = text
    .split('\n')
    .flatMap((line) => [{ type: 'linebreak', version: 1 }, textNode(line)])
    .slice(1)
  return { ...BLOCK, type: 'paragraph', children }
}

/** An empty line starts a new paragraph. */
export function richTextFromPlain(text: string): RichText | null {
  const paragraphs = text
    .replace(/\r\n?/g, '\n')
    .split(/\n\s*\n/)
    .map((part) => part.trim())
    .filter(Boolean)
  if (paragraphs.length === 0) return null
  return { root: { ...BLOCK, type: 'root', children: paragraphs.map(paragraph) } }
}

function nodeText(node: RichTextNode): string {
  if (node.type === 'linebreak') return '\n'
  return node.text ?? (node.children ?? []).map(nodeText).join(node.type === 'list' ? '\n' : '')
}

export function plainText(richText: RichText | null | undefined): string {
  return (richText?.root.children ?? []).map(nodeText).filter(Boolean).join('\n\n')
}

function hasContent(text: RichText | null | undefined): boolean {
  const hasEmbed = text?.root.children.some(({ type }) => type === 'upload' || type === 'block')
  return Boolean(hasEmbed || plainText(text))
}

/** Like `textIn`. An editor that was emptied still holds a blank paragraph, which counts as missing. */
export function richTextIn(
  locale: Locale,
  texts: Localized<RichText> | undefined,
): RichText | null {
  return [texts?.[locale], texts?.[otherLocale(locale)]].find(hasContent) ?? null
}
