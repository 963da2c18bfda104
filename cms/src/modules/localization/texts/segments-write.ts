import type { RichTextNode } from '@vitrina/shared/platform/rich-text'
import { FORMAT_TAGS, writeTokens, type Token } from './segments-tags'

/** The links and embedded nodes of one segment, by the name of their tag. */
export type Anchors = Map<string, RichTextNode>

const TEXT_TYPES = ['text', 'tab', 'linebreak']

export function anchorsOf(run: RichTextNode[]): Anchors {
  const anchors: Anchors = new Map()
  const visit = (node: RichTextNode): void => {
    if (TEXT_TYPES.includes(node.type)) return
    anchors.set(`${node.type === 'link' ? 'a' : 'x'}${anchors.size + 1}`, node)
    if (node.type === 'link') node.children?.forEach(visit)
  }
  run.forEach(visit)
  return anchors
}

function sameAnchor(one: RichTextNode, other: RichTextNode): boolean {
  return one.type === other.type && JSON.stringify(one.fields) === JSON.stringify(other.fields)
}

/** A translation may have moved its links, so each takes the name of its twin in the source. */
function nameAnchors(run: RichTextNode[], sourceRun: RichTextNode[]): Map<RichTextNode, string> {
  const free = anchorsOf(sourceRun)
  const own = [...anchorsOf(run)]
  const names = new Map<RichTextNode, string>()
  const pair = (matches: typeof sameAnchor): void => {
    for (const [, node] of own.filter(([, each]) => !names.has(each))) {
      const [name] = [...free].find(([, twin]) => matches(node, twin)) ?? []
      if (name && free.delete(name)) names.set(node, name)
    }
  }
  pair(sameAnchor)
  pair((one, other) => one.type === other.type)
  return names
}

function formatOf(node: RichTextNode): number {
  return node.type === 'text' ? Number(node.format) || 0 : 0
}

function wrap(name: string, inner: Token[]): Token[] {
  return [{ kind: 'open', name }, ...inner, { kind: 'close', name }]
}

export function writeSegment(run: RichTextNode[], sourceRun: RichTextNode[]): string {
  const names = nameAnchors(run, sourceRun)

  function leaf(node: RichTextNode): Token[] {
    if (node.type === 'linebreak') return [{ kind: 'text', text: '\n' }]
    if (TEXT_TYPES.includes(node.type)) return [{ kind: 'text', text: node.text ?? '' }]
    const name = names.get(node)
    if (node.type !== 'link') return name ? [{ kind: 'single', name }] : []
    const inner = tokensOf(node.children ?? [], 0)
    return name ? wrap(name, inner) : inner
  }

  /** Neighbours that share a format share one tag. */
  function tokensOf(nodes: RichTextNode[], applied: number): Token[] {
    const tokens: Token[] = []
    let end = 0
    for (const [start, node] of nodes.entries()) {
      if (start < end) continue
      const bit = FORMAT_TAGS.findIndex((_, each) => formatOf(node) & ~applied & (1 << each))
      const name = FORMAT_TAGS[bit]
      if (!name) {
        tokens.push(...leaf(node))
        continue
      }
      end = nodes.findIndex((next, index) => index > start && !(formatOf(next) & (1 << bit)))
      if (end < 0) end = nodes.length
      tokens.push(...wrap(name, tokensOf(nodes.slice(start, end), applied | (1 << bit))))
    }
    return tokens
  }

  return writeTokens(tokensOf(run, 0))
}
