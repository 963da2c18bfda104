import { escapeMarkup } from '@vitrina/shared/platform/escape-markup'
import {
  BLOCK,
  plainText,
  textNode,
  type RichText,
  type RichTextNode,
} from '@vitrina/shared/platform/rich-text'
import { Parser } from 'htmlparser2'
import { htmlToRichText } from '../cells/html-to-rich-text'

// Lexical keeps a text's formats as bits.
const FORMATS = new Map([
  ['strong', 1],
  ['em', 2],
  ['u', 8],
])
const BLOCK_TAGS: Record<string, string> = { paragraph: 'p', quote: 'blockquote', listitem: 'li' }
const SAFE_ADDRESS = /^(https?:|mailto:|tel:|[^:]*$|[/#?])/i
const MAX_DEPTH = 30

const INLINE = ['text', 'linebreak', 'link']
const MAY_HOLD: Record<string, string[]> = {
  root: ['paragraph', 'heading', 'quote', 'list'],
  list: ['listitem'],
  listitem: [...INLINE, 'list'],
  link: ['text', 'linebreak'],
}

function nodeHtml(node: RichTextNode): string {
  if (node.type === 'linebreak') return '<br>'
  if (node.text !== undefined) {
    return [...FORMATS].reduce(
      (html, [tag, bit]) => (Number(node.format) & bit ? `<${tag}>${html}</${tag}>` : html),
      escapeMarkup(node.text),
    )
  }
  const inner = (node.children ?? []).map(nodeHtml).join('')
  if (node.type === 'link' || node.type === 'autolink') {
    const { url = '', newTab = false } = (node.fields ?? {}) as { url?: string; newTab?: boolean }
    if (!SAFE_ADDRESS.test(url)) return inner
    return `<a href="${escapeMarkup(url)}"${newTab ? ' target="_blank"' : ''}>${inner}</a>`
  }
  const tag = BLOCK_TAGS[node.type] ?? /^(h[1-6]|[ou]l)$/.exec(String(node.tag))?.[0]
  return tag ? `<${tag}>${inner}</${tag}>` : inner
}

/** All that the shop's editor can write. */
export function descriptionHtml(richText: RichText | null | undefined): string {
  return plainText(richText) ? (richText?.root.children ?? []).map(nodeHtml).join('') : ''
}

function elementFor(
  tag: string,
  { href = '', target }: Record<string, string>,
): RichTextNode | null {
  const element = { ...BLOCK, children: [] }
  const type = Object.keys(BLOCK_TAGS).find((key) => BLOCK_TAGS[key] === tag)
  if (type) return { ...element, type }
  if (tag === 'br') return { type: 'linebreak', version: 1 }
  if (/^h[2-4]$/.test(tag)) return { ...element, type: 'heading', tag }
  if (tag === 'ul' || tag === 'ol') {
    return { ...element, type: 'list', tag, listType: tag === 'ol' ? 'number' : 'bullet', start: 1 }
  }
  if (tag !== 'a' || !SAFE_ADDRESS.test(href)) return null
  const fields = { linkType: 'custom', url: href, newTab: target === '_blank' }
  return { ...element, type: 'link', version: 3, fields }
}

/** Undoes `descriptionHtml` exactly. Anything else in the cell is cleaned like another shop's. */
export function readDescriptionHtml(html: string): RichText | null {
  const root = { ...BLOCK, type: 'root', children: [] as RichTextNode[] }
  const open: RichTextNode[] = [root]
  let format = 0
  let isOurs = true

  function add(node: RichTextNode | null): void {
    const { type = '', children = [] } = open.at(-1) ?? {}
    isOurs &&= open.length < MAX_DEPTH && (MAY_HOLD[type] ?? INLINE).includes(node?.type ?? '')
    if (!node || !isOurs) return
    if (node.type === 'listitem') node.value = children.length + 1
    const last = children.at(-1)
    if (node.text && last?.text && last.format === format) last.text += node.text
    else children.push(node)
    if (node.type !== 'text') open.push(node)
  }

  new Parser({
    onopentag: (tag, attributes) => {
      format |= FORMATS.get(tag) ?? 0
      if (!FORMATS.has(tag)) add(elementFor(tag, attributes))
    },
    onclosetag: (tag) => {
      format &= ~(FORMATS.get(tag) ?? 0)
      if (!FORMATS.has(tag)) open.pop()
    },
    ontext: (text) => add({ ...textNode(text), format }),
  }).end(html)
  if (!isOurs) return htmlToRichText(html)
  return plainText({ root }) ? { root } : null
}
