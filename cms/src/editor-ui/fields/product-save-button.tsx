'use client'

import { getTranslation } from '@payloadcms/translations'
import {
  ConfirmationModal,
  SaveButton,
  useDocumentInfo,
  useEditDepth,
  useForm,
  useModal,
  useTranslation,
} from '@payloadcms/ui'
import { losesPrice } from '@vitrina/shared/catalog/variant-fields'
import type { Locale } from '@vitrina/shared/i18n/locales'
import type { MouseEvent, ReactNode } from 'react'
import type { Product } from '../../payload-types'
import { useSubmit } from '../lib/use-submit'

interface Props {
  texts: Record<'heading' | 'body' | 'confirm' | 'cancel', Record<Locale, string>>
}

/** Payload's button, which asks first if a variant is being left without a price. */
export function ProductSaveButton({ texts }: Props): ReactNode {
  const { i18n } = useTranslation()
  const { id, data } = useDocumentInfo()
  const { getDataByPath } = useForm()
  const submit = useSubmit()
  const { openModal } = useModal()
  const modalSlug = `unpriced-${useEditDepth()}`

  function askFirst(event: MouseEvent): void {
    const saved: Product['variants'] = (id && data?.variants) || []
    const typed = getDataByPath<Product['variants'] | undefined>('variants')
    if (!Array.isArray(typed) || !typed.some((variant) => losesPrice(variant, saved))) return
    event.stopPropagation()
    openModal(modalSlug)
  }

  return (
    <>
      <div onClickCapture={askFirst}>
        <SaveButton />
      </div>
      <ConfirmationModal
        modalSlug={modalSlug}
        heading={getTranslation(texts.heading, i18n)}
        body={getTranslation(texts.body, i18n)}
        confirmLabel={getTranslation(texts.confirm, i18n)}
        cancelLabel={getTranslation(texts.cancel, i18n)}
        onConfirm={() => void submit()}
      />
    </>
  )
}
