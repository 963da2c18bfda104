import {
  plainText,
  richTextFromPlain,
  type RichText,
  type RichTextNode,
} from '@vitrina/shared/platform/rich-text'

const PLAIN_TYPES = ['paragraph', 'text', 'linebreak']

function hasFormatting({ type, format, indent, children = [] }: RichTextNode): boolean {
  return !PLAIN_TYPES.includes(type) || Boolean(format || indent) || children.some(hasFormatting)
}

interface Revision {
  revised: RichText | null
  /** Whether a paragraph, heading or list that had formatting was rewritten without it. */
  losesFormatting: boolean
}

/** Applies an edit made as plain text. Each block whose words are the same stays as it was. */
export function reviseRichText(before: RichText | null | undefined, text: string): Revision {
  if (text === plainText(before)) return { revised: before ?? null, losesFormatting: false }
  const typed = richTextFromPlain(text)
  if (!typed || !before) return { revised: typed, losesFormatting: false }

  const wordsOf = (block: RichTextNode): string =>
    plainText({ root: { ...typed.root, children: [block] } }).trim()
  const unused = before.root.children.filter(wordsOf)
  const children = typed.root.children.map((block) => {
    const index = unused.findIndex((each) => wordsOf(each) === wordsOf(block))
    return index < 0 ? block : (unused.splice(index, 1)[0] ?? block)
  })
  const isRewritten = children.some((block) => !before.root.children.includes(block))
  return {
    revised: { root: { ...typed.root, children } },
    losesFormatting: isRewritten && unused.some(hasFormatting),
  }
}
