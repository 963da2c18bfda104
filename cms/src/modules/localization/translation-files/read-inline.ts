import { Element, Text, type Node } from '@xmldom/xmldom'
import { readTokens, writeTokens, type Token } from '../texts/segments-tags'
import { FileProblem } from './file-problem'

const MAX_DEPTH = 30
const OUR_ID = /^([a-z]+\d*)(?:-\d+)?$/

/** A tool that numbers the elements anew may still carry the tag itself inside them. */
function tagName(element: Element): string {
  const id = element.getAttribute('id') ?? ''
  const [carried] = element.localName === 'g' ? [] : readTokens(element.textContent ?? '')
  if (carried && carried.kind !== 'text') return carried.name
  return OUR_ID.exec(id)?.[1] ?? `${element.localName} id="${id.replace(/[<>]/g, '')}"`
}

/** The content of a `target`: a segment with tags if `isRich`, else its bare text. */
export function readInline(target: Element, isRich: boolean): string {
  const begun = new Map<string | null, string>()

  function code(element: Element): Token {
    if (!isRich) {
      // Tools lock placeholders such as {count} in these elements.
      return {
        kind: 'text',
        text: element.textContent || (element.getAttribute('equiv-text') ?? ''),
      }
    }
    const pair = element.getAttribute('rid') ?? element.getAttribute('id')
    const name = tagName(element)
    switch (element.localName) {
      case 'bpt':
      case 'bx':
        begun.set(pair, name)
        return { kind: 'open', name }
      case 'ept':
      case 'ex':
        return { kind: 'close', name: begun.get(pair) ?? name }
      case 'it':
        return { kind: element.getAttribute('pos') === 'close' ? 'close' : 'open', name }
      default:
        return { kind: 'single', name }
    }
  }

  function tokensOf(node: Node, depth: number): Token[] {
    if (node instanceof Text) return [{ kind: 'text', text: node.data }]
    if (!(node instanceof Element)) return []
    if (depth > MAX_DEPTH) throw new FileProblem('malformed', { line: node.lineNumber ?? 1 })
    const inner = (): Token[] => [...node.childNodes].flatMap((child) => tokensOf(child, depth + 1))
    if (node === target) return inner()
    if (node.localName === 'mrk')
      return node.getAttribute('mtype') === 'x-sdl-deleted' ? [] : inner()
    if (['bpt', 'ept', 'bx', 'ex', 'it', 'ph', 'x'].includes(node.localName ?? ''))
      return [code(node)]
    if (node.localName !== 'g') {
      throw new FileProblem('strayElement', { name: node.tagName, line: node.lineNumber ?? 1 })
    }
    if (!isRich) return inner()
    const name = tagName(node)
    return [{ kind: 'open', name }, ...inner(), { kind: 'close', name }]
  }

  const tokens = tokensOf(target, 0)
  if (isRich) return writeTokens(tokens)
  return tokens.map((token) => (token.kind === 'text' ? token.text : '')).join('')
}
