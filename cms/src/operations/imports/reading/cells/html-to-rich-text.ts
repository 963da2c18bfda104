import {
  BLOCK,
  textNode,
  type RichText,
  type RichTextNode,
} from '@vitrina/shared/platform/rich-text'
import { Parser } from 'htmlparser2'

const HIDDEN = ['head', 'iframe', 'noscript', 'script', 'style', 'svg', 'template', 'title', 'xml']
const BREAKS_BLOCK = /^(p|div|h[1-6]|[uod]l|li|d[td]|blockquote|table|tr|section|article|pre|hr)$/
// Lexical keeps a text's formats as bits.
const FORMATS = [
  { bit: 1, tags: ['b', 'strong'] },
  { bit: 2, tags: ['i', 'em'] },
]
const LINE_BREAK: RichTextNode = { type: 'linebreak', version: 1 }

interface Run {
  text: string
  format: number
}

/** Collapses the white space between runs as a browser would. A "\n" stands for a line break. */
function inlineNodes(runs: Run[]): RichTextNode[] {
  const nodes: RichTextNode[] = []
  let gap = ''
  for (const { text, format } of runs) {
    for (const piece of text.split(/(^[ \n]|[ \n]$)/).filter(Boolean)) {
      const last = nodes.at(-1)
      if (/^[ \n]/.test(piece)) {
        gap += piece
        continue
      }
      const breaksLine = last !== undefined && gap.includes('\n')
      const word = last && gap && !breaksLine ? ` ${piece}` : piece
      if (breaksLine) nodes.push(LINE_BREAK)
      if (last?.format === format && !breaksLine) last.text += word
      else nodes.push({ ...textNode(word), format })
      gap = ''
    }
  }
  return nodes
}

export function withLineBreaks(text: string): string {
  return text.replace(/\n\s*\n/g, '<p>').replaceAll('\n', '<br>')
}

/**
 * Keeps paragraphs, headings, lists, bold and italics. Everything else gives only its text: links
 * too, since they lead to the shop that the owner is leaving.
 */
export function htmlToRichText(html: string): RichText | null {
  const hasTags = /<[a-z][^<>]*>/i.test(html)
  const source = hasTags ? html : withLineBreaks(html)
  const blocks: RichTextNode[] = []
  const depths = new Map<string, number>()
  let runs: Run[] = []
  let listItems: RichTextNode[] | undefined

  function isInside(...tags: string[]): boolean {
    return tags.some((tag) => depths.get(tag))
  }

  function addListItem(children: RichTextNode[]): void {
    if (!listItems) {
      listItems = []
      const kind = isInside('ol')
        ? { listType: 'number', tag: 'ol' }
        : { listType: 'bullet', tag: 'ul' }
      blocks.push({ children: listItems, type: 'list', start: 1, ...kind, ...BLOCK })
    }
    listItems.push({ children, type: 'listitem', value: listItems.length + 1, ...BLOCK })
  }

  function endBlock(): void {
    const children = inlineNodes(runs)
    runs = []
    if (children.length === 0) return
    if (isInside('li')) return addListItem(children)
    listItems = undefined
    const isHeading = isInside('h1', 'h2', 'h3', 'h4', 'h5', 'h6')
    const kind = isHeading ? { type: 'heading', tag: 'h3' } : { type: 'paragraph' }
    blocks.push({ children, ...kind, ...BLOCK })
  }

  function crossTag(tag: string, change: 1 | -1): void {
    if (BREAKS_BLOCK.test(tag)) endBlock()
    depths.set(tag, (depths.get(tag) ?? 0) + change)
    if (['ul', 'ol'].includes(tag) && !isInside('li')) listItems = undefined
    if (tag === 'br') runs.push({ text: '\n', format: 0 })
    if (tag === 'td' || tag === 'th') runs.push({ text: ' ', format: 0 })
  }

  new Parser({
    onopentag: (tag) => crossTag(tag, 1),
    onclosetag: (tag) => crossTag(tag, -1),
    ontext: (text) => {
      if (isInside(...HIDDEN)) return
      const format = FORMATS.reduce(
        (bits, { bit, tags }) => bits + (isInside(...tags) ? bit : 0),
        0,
      )
      runs.push({ text: text.replace(/[\s\p{Cc}]+/gu, ' '), format })
    },
  }).end(source)
  endBlock()
  return blocks.length > 0 ? { root: { children: blocks, type: 'root', ...BLOCK } } : null
}
