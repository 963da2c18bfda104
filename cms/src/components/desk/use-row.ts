import type { Locale } from '@vitrina/shared/i18n/locales'
import type { DeskRow } from '@vitrina/shared/translations/desk-schemas'
import { textsOf } from '@vitrina/shared/translations/unit-texts'
import type { TranslationUnit, UnitValue } from '@vitrina/shared/translations/unit'
import { useState } from 'react'
import { DeskError, useDeskApi } from './desk-api'
import { valueOf } from './typed-value'
import { useSay } from './use-say'
import { useTyped } from './use-typed'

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

export function useRow(first: DeskRow, target: Locale): RowState {
  const [say, ask] = [useSay(), useDeskApi()]
  const [row, setRow] = useState(first)
  const [typed, setTyped] = useTyped(`${target}:${first.unit.id}`)
  const [problems, setProblems] = useState<string[]>([])
  const [rival, setRival] = useState<UnitValue | null>(null)
  const [isSaving, setSaving] = useState(false)
  const { unit } = row
  const { id } = unit
  // Text is saved against what it was typed over, though the row may have been loaded again since.
  const { sourceHash, targetHash } = typed ?? unit
  const stored = textsOf(unit.target, unit.source)

  /** Shows why, and what has changed, so that the next save is of what the person sees. */
  async function recover({ message, refusal }: DeskError): Promise<void> {
    const fields = refusal?.fields ?? {}
    setProblems(refusal?.fields ? [...new Set(Object.values(fields))] : [message])
    if (!(id in fields)) {
      setRow({ ...row, copies: row.copies.filter((copy) => !(copy in fields)) })
    } else if (refusal?.code === 'edited_meanwhile') {
      const fresh = await ask<TranslationUnit>('/unit', { target, id }).catch(() => null)
      if (!fresh) return
      setRow({ unit: fresh, copies: [], suggestion: null })
      setRival(typed && fresh.targetHash !== targetHash ? fresh.target : null)
      setTyped(typed && { ...typed, sourceHash: fresh.sourceHash, targetHash: fresh.targetHash })
    }
  }

  async function save(withCopies: boolean): Promise<boolean> {
    const read = typed || !unit.target ? valueOf(typed?.texts ?? [], unit) : { value: unit.target }
    const faults = read.problems ?? []
    setProblems(faults.map(({ code, ...values }) => say(`exchange.segment.${code}`, values)))
    if (faults.length > 0) return false

    const copies = withCopies ? row.copies : []
    const edits = [{ id, copies, sourceHash, targetHash, value: read.value }]
    setSaving(true)
    try {
      const { units } = await ask<{ units: TranslationUnit[] }>('', {}, { target, edits })
      setRow({ unit: units.find((each) => each.id === id) ?? unit, copies, suggestion: null })
      setTyped(null)
      setRival(null)
      return true
    } catch (error) {
      if (!(error instanceof DeskError)) throw error
      await recover(error)
      return false
    } finally {
      setSaving(false)
    }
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
