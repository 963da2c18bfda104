'use client'

import { getTranslation } from '@payloadcms/translations'
import {
  ConfirmationModal,
  useDocumentInfo,
  useEditDepth,
  useForm,
  useFormFields,
  useFormProcessing,
  useModal,
  useTranslation,
} from '@payloadcms/ui'
import type { Locale } from '@vitrina/shared/i18n/locales'
import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react'
import { MERGED, OPENED, OVERRULED } from '../../platform/editing/form-keys'
import { useRefill } from '../lib/use-refill'
import { useSentValue } from '../lib/use-sent-value'
import { useSubmit } from '../lib/use-submit'

interface Props {
  texts: Record<'heading' | 'intro' | 'hint' | 'confirm' | 'cancel', Record<Locale, string>>
}

/** Sends the document as it was opened with each save, and asks about what then conflicts. */
export function OpenedDocument({ texts }: Props): ReactNode {
  const { i18n } = useTranslation()
  const { id, globalSlug, data } = useDocumentInfo()
  const { dispatchFields, setModified } = useForm()
  const refill = useRefill()
  const submit = useSubmit()
  const { openModal } = useModal()
  const modalSlug = `conflicts-${useEditDepth()}`
  const isSaving = useFormProcessing()
  const field = useFormFields(([fields]) => fields[OPENED])

  const isStored = Boolean(id ?? globalSlug)
  const opened = useMemo(() => (isStored ? JSON.stringify(data) : undefined), [isStored, data])
  useSentValue(OPENED, opened)

  // Payload would keep the fields of a row that someone else removed.
  const shown = useRef(data)
  // Before the page is drawn, so that the form never opens between the save and this.
  useLayoutEffect(() => {
    if (isSaving || shown.current === data) return
    shown.current = data
    if (data?.[MERGED]) void refill(data)
  }, [data, isSaving, refill])

  const ask = useEffectEvent(() => {
    dispatchFields({ type: 'UPDATE', path: OPENED, valid: true })
    // Payload takes any answer for a save: it would disable its button, and let the person leave.
    setModified(true)
    openModal(modalSlug)
  })
  const hasConflicts = field?.valid === false
  useEffect(() => {
    if (hasConflicts) ask()
  }, [hasConflicts])

  const report = field?.errorMessage ?? ''
  return (
    <ConfirmationModal
      modalSlug={modalSlug}
      heading={getTranslation(texts.heading, i18n)}
      body={
        <>
          <p>{getTranslation(texts.intro, i18n)}</p>
          <ul>
            {report.split('\n').map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          <p>{getTranslation(texts.hint, i18n)}</p>
        </>
      }
      confirmLabel={getTranslation(texts.confirm, i18n)}
      cancelLabel={getTranslation(texts.cancel, i18n)}
      onConfirm={() => void submit({ overrides: { [OVERRULED]: report } })}
    />
  )
}
