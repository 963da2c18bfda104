import type { Locale } from '@vitrina/shared/i18n/locales'
import { useState } from 'react'
import type { DeskRow } from '../../modules/localization/texts/desk-schemas'
import { fromSegments, type SegmentProblem } from '../../modules/localization/texts/segments'
import type { TranslationUnit, UnitValue } from '../../modules/localization/texts/unit'
import { textsOf } from '../../modules/localization/texts/unit-texts'
import { reasonsOf, refusalOf, useApi } from '../lib/use-api'
import { useSay } from '../lib/use-say'

/** What the desk's boxes say, as a value to save. */
function valueOf(
  texts: string[],
  unit: TranslationUnit,
): { value?: UnitValue; problems?: SegmentProblem[] } {
  if (typeof unit.source === 'string') return { value: texts[0] ?? '' }
  // A box beyond the source's paragraphs goes away once it has been emptied.
  const sources = textsOf(unit.source)
  const extra = texts.slice(sources.length).filter((text) => text.trim())
  const written = [...sources.map((_, index) => texts[index] ?? ''), ...extra]
  const { richText, problems } = fromSegments(unit.source, written)
  return { value: richText, problems }
}

type Typed = ({ texts: string[] } & Pick<TranslationUnit, 'sourceHash' | 'targetHash'>) | null

function recall(key: string): Typed {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? 'null')
  } catch {
    return null
  }
}

/** Unsaved text, which outlives a change of filter, a reload and a new sign-in in the same tab. */
function useTyped(name: string): [Typed, (typed: Typed) => void] {
  const key = `desk:${name}`
  const [typed, setTyped] = useState(() => recall(key))

  function keep(next: Typed): void {
    setTyped(next)
    try {
      if (next) sessionStorage.setItem(key, JSON.stringify(next))
      else sessionStorage.removeItem(key)
    } catch {
      // Without storage, the text still lasts as long as its row.
    }
  }
  return [typed, keep]
}

interface RowState extends DeskRow {
  texts: string[]
  isChanged: boolean
  isSaving: boolean
  problems: string[]
  /** What someone else saved while this person was typing. */
  rival: UnitValue | null
  type: (texts: string[]) => void
  /** Saves what was typed, or else confirms what is there. Says whether it was accepted. */
  save: (withCopies: boolean) => Promise<boolean>
}

interface Edit {
  copies: string[]
  value: UnitValue | undefined
}

export function useRow(first: DeskRow, target: Locale): RowState {
  const say = useSay()
  const { ask } = useApi()
  const [row, setRow] = useState(first)
  const [typed, setTyped] = useTyped(`${target}:${first.unit.id}`)
  const [problems, setProblems] = useState<string[]>([])
  const [rival, setRival] = useState<UnitValue | null>(null)
  // SWR's `isMutating` ends in a later transition, and a key pressed until then would be dropped.
  const [isSaving, setSaving] = useState(false)
  const { unit } = row
  const { id } = unit
  // Text is saved against what it was typed over, though the row may have been loaded again since.
  const { sourceHash, targetHash } = typed ?? unit
  const stored = textsOf(unit.target, unit.source)

  /** Shows why, and what has changed, so that the next save is of what the person sees. */
  async function recover(failure: unknown): Promise<void> {
    const refusal = refusalOf(failure)
    const fields = refusal?.fields ?? {}
    setProblems(reasonsOf(failure, say('desk.offline')))
    if (!(id in fields)) {
      setRow({ ...row, copies: row.copies.filter((copy) => !(copy in fields)) })
    } else if (refusal?.code === 'edited_meanwhile') {
      const fresh = await ask<TranslationUnit>('/api/translations/unit', {
        query: { target, id },
      }).catch(() => null)
      if (!fresh) return
      setRow({ unit: fresh, copies: [], suggestion: null })
      setRival(typed && fresh.targetHash !== targetHash ? fresh.target : null)
      setTyped(typed && { ...typed, sourceHash: fresh.sourceHash, targetHash: fresh.targetHash })
    }
  }

  async function store({ copies, value }: Edit): Promise<boolean> {
    const body = { target, edits: [{ id, copies, sourceHash, targetHash, value }] }
    try {
      const { units } = await ask<{ units: TranslationUnit[] }>('/api/translations', { body })
      setRow({ unit: units.find((each) => each.id === id) ?? unit, copies, suggestion: null })
      setTyped(null)
      setRival(null)
      return true
    } catch (failure) {
      await recover(failure)
      return false
    }
  }

  async function save(withCopies: boolean): Promise<boolean> {
    const read = typed || !unit.target ? valueOf(typed?.texts ?? [], unit) : { value: unit.target }
    const faults = read.problems ?? []
    setProblems(faults.map(({ code, ...values }) => say(`translationFile.segment.${code}`, values)))
    if (faults.length > 0) return false
    setSaving(true)
    const copies = withCopies ? row.copies : []
    return store({ copies, value: read.value }).finally(() => setSaving(false))
  }

  return {
    ...row,
    texts: typed?.texts ?? stored,
    isChanged: typed !== null,
    isSaving,
    problems,
    rival,
    type: (texts) =>
      setTyped(texts.join('\0') === stored.join('\0') ? null : { texts, sourceHash, targetHash }),
    save,
  }
}
