import type { RichText, RichTextNode } from '@vitrina/shared/platform/rich-text'
import { checkSegment, readSegment, type TagProblem } from './segments-read'
import { anchorsOf, writeSegment } from './segments-write'

export interface Segment {
  /** What holds it: `paragraph`, `heading`, `listitem` or `quote`. */
  kind: string
  /** With `<b>`, `<i>` or `<u>` for formats, `<a1>` for a link and `<x1/>` for an embedded node. */
  text: string
}

export interface SegmentProblem {
  code: TagProblem['code'] | 'segmentCount'
  /** Counted from 1. For `segmentCount`, how many the source has. */
  segment: number
  tag: string
}

type Run = RichTextNode[]

const INLINE_TYPES = ['text', 'tab', 'linebreak', 'link', 'autolink', 'inlineBlock']

function hasWords(run: Run): boolean {
  return run.some((node) =>
    node.type === 'link' ? hasWords(node.children ?? []) : node.text?.trim(),
  )
}

/** A copy of the parent's children, in which `change` has replaced each run of words. */
function mapRuns(
  parent: Pick<RichTextNode, 'type' | 'children'>,
  change: (run: Run, kind: string) => Run,
): RichTextNode[] {
  const children: RichTextNode[] = []
  let run: Run = []
  const endRun = (): void => {
    children.push(...(hasWords(run) ? change(run, parent.type) : run))
    run = []
  }
  for (const node of parent.children ?? []) {
    if (INLINE_TYPES.includes(node.type)) {
      run.push(node)
      continue
    }
    endRun()
    children.push(node.children ? { ...node, children: mapRuns(node, change) } : node)
  }
  endRun()
  return children
}

function runsOf(richText: RichText | null | undefined): { run: Run; kind: string }[] {
  const runs: { run: Run; kind: string }[] = []
  if (!richText) return runs
  mapRuns(richText.root, (run, kind) => {
    runs.push({ run, kind })
    return run
  })
  return runs
}

/** For a translation, pass its `source` too, so that both give a link the same tag. */
export function toSegments(richText: RichText | null | undefined, source = richText): Segment[] {
  const sourceRuns = runsOf(source)
  return runsOf(richText).map(({ run, kind }, index) => ({
    kind,
    text: writeSegment(run, sourceRuns[index]?.run ?? []),
  }))
}

function checkSegments(sources: string[], texts: string[]): SegmentProblem[] {
  if (texts.length !== sources.length) {
    return [{ code: 'segmentCount', segment: sources.length, tag: '' }]
  }
  return sources.flatMap((source, index) => {
    const problem = checkSegment(source, texts[index] ?? '')
    return problem ? [{ ...problem, segment: index + 1 }] : []
  })
}

/** `source` in other words. Every block, link and picture comes from it, and none from `texts`. */
export function fromSegments(
  source: RichText,
  texts: string[],
): { richText: RichText; problems?: never } | { richText?: never; problems: SegmentProblem[] } {
  const sources = toSegments(source).map(({ text }) => text)
  const problems = checkSegments(sources, texts)
  if (problems.length > 0) return { problems }

  const waiting = [...texts]
  const children = mapRuns(source.root, (run) => readSegment(waiting.shift() ?? '', anchorsOf(run)))
  return { richText: { ...source, root: { ...source.root, children } } }
}
