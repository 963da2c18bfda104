import { textNode, type RichTextNode } from '@vitrina/shared/platform/rich-text'
import { FORMAT_TAGS, readTokens, writeTag, type Tag, type Token } from './segments-tags'
import type { Anchors } from './segments-write'

export interface TagProblem {
  code: 'missingTag' | 'unknownTag' | 'repeatedTag' | 'unbalancedTag' | 'emptySegment'
  /** As it is typed, such as `<a1>`. */
  tag: string
}

function tagsOf(tokens: Token[]): Tag[] {
  return tokens.filter((token) => token.kind !== 'text')
}

/** The tags that take effect: a pair around no words is as good as gone. */
function tagsInUse(tokens: Token[]): Set<string> {
  const used = new Set<string>()
  const open: Tag[] = []
  for (const token of tokens) {
    if (token.kind === 'text') {
      if (token.text.trim()) open.forEach((tag) => used.add(writeTag(tag)))
    } else if (token.kind === 'open') open.push(token)
    else if (token.kind === 'close') open.pop()
    else used.add(writeTag(token))
  }
  return used
}

function misplacedTag(tags: Tag[]): TagProblem | undefined {
  const open: Tag[] = []
  const seen = new Set<string>()
  const isLink = ({ name }: Tag): boolean => !FORMAT_TAGS.includes(name)
  for (const each of tags) {
    const tag = writeTag(each)
    if (each.kind === 'close') {
      if (open.pop()?.name !== each.name) return { code: 'unbalancedTag', tag }
      continue
    }
    if (seen.has(tag)) return { code: 'repeatedTag', tag }
    if (isLink(each)) seen.add(tag)
    if (each.kind === 'single') continue
    if (open.some((outer) => outer.name === each.name || (isLink(outer) && isLink(each)))) {
      return { code: 'unbalancedTag', tag }
    }
    open.push(each)
  }
  return open[0] && { code: 'unbalancedTag', tag: writeTag(open[0]) }
}

/** The first thing that keeps `translation` from standing in for the segment `source`. */
export function checkSegment(source: string, translation: string): TagProblem | undefined {
  const [wanted, given] = [readTokens(source), readTokens(translation)]
  if (!given.some((token) => token.kind === 'text' && token.text.trim())) {
    return { code: 'emptySegment', tag: '' }
  }
  const known = new Set(tagsOf(wanted).map(writeTag))
  const unknown = tagsOf(given).find((tag) => !known.has(writeTag(tag)))
  if (unknown) return { code: 'unknownTag', tag: writeTag(unknown) }

  const used = tagsInUse(given)
  const missing = [...tagsInUse(wanted)].find((tag) => !used.has(tag))
  return misplacedTag(tagsOf(given)) ?? (missing ? { code: 'missingTag', tag: missing } : undefined)
}

function textNodes(text: string, format: number): RichTextNode[] {
  return text
    .split(/(\r\n?|[\n\t])/)
    .filter(Boolean)
    .map((part) => {
      if (/^[\r\n]/.test(part)) return { type: 'linebreak', version: 1 }
      return { ...textNode(part), format, ...(part === '\t' && { type: 'tab', detail: 2 }) }
    })
}

/** The nodes of a segment that `checkSegment` has passed. */
export function readSegment(segment: string, anchors: Anchors): RichTextNode[] {
  const run: RichTextNode[] = []
  let into = run
  let format = 0
  for (const token of readTokens(segment)) {
    if (token.kind === 'text') {
      into.push(...textNodes(token.text, format))
      continue
    }
    const anchor = anchors.get(token.name)
    if (!anchor) format ^= 1 << FORMAT_TAGS.indexOf(token.name)
    else if (token.kind === 'single') into.push(anchor)
    else if (token.kind === 'close') into = run
    else {
      into = []
      run.push({ ...anchor, children: into })
    }
  }
  return run
}
