import { BLOCK, textNode, type RichTextNode } from '@vitrina/shared/platform/rich-text'

type Child = string | RichTextNode

function block(type: string, children: Child[], more = {}): RichTextNode {
  const nodes = children.map((child) => (typeof child === 'string' ? textNode(child) : child))
  return { ...BLOCK, type, ...more, children: nodes }
}

export const boldText = (text: string) => ({ ...textNode(text), format: 1 })
export const paragraphOf = (...children: Child[]) => block('paragraph', children)
export const headingOf = (text: string) => block('heading', [text], { tag: 'h3' })
export const richTextOf = (...blocks: Child[]) => ({ root: block('root', blocks) })

export function listOf(...items: string[]) {
  const rows = items.map((item, index) => block('listitem', [item], { value: index + 1 }))
  return block('list', rows, { listType: 'bullet', tag: 'ul', start: 1 })
}
