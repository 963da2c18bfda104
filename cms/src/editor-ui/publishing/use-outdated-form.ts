import { useDocumentInfo, useFormFields } from '@payloadcms/ui'
import { useState } from 'react'
import { DRAFT_FORM, type DraftForm } from '../../platform/editing/form-keys'
import { useSentValue } from '../lib/use-sent-value'

const tab = String(Math.random())

interface OutdatedForm {
  /** A save was refused, because someone else has saved since the form was opened. */
  isOutdated: boolean
  /** Lets the next save replace theirs. */
  overrule: () => void
}

/** Tells the server, with each save, which tab this is and how old its document. */
export function useOutdatedForm(): OutdatedForm {
  const { initialData } = useDocumentInfo()
  const [theirsAt, setTheirsAt] = useState('')
  const [overruledAt, setOverruledAt] = useState('')
  const refusedAt = useFormFields(([fields]) => {
    const field = fields[DRAFT_FORM]
    return field?.valid === false ? field.errorMessage : undefined
  })
  if (refusedAt && refusedAt > theirsAt) setTheirsAt(refusedAt)

  const givenAt = String(initialData?.updatedAt ?? '')
  const openedAt = givenAt > overruledAt ? givenAt : overruledAt
  useSentValue(DRAFT_FORM, JSON.stringify({ tab, openedAt } satisfies DraftForm))

  return { isOutdated: theirsAt > openedAt, overrule: () => setOverruledAt(theirsAt) }
}
