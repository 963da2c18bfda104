'use client'

import { TextInput, useField } from '@payloadcms/ui'
import { parsePesos, toPesos } from '@vitrina/shared/platform/pesos'
import type { NumberFieldClientProps } from 'payload'
import { useState, type ChangeEvent, type ReactNode } from 'react'

/** Stands for unreadable text, so that the server refuses it rather than saving no price. */
const UNREADABLE = -1

export function PesosField({ field, path, readOnly }: NumberFieldClientProps): ReactNode {
  const { value, setValue, showError, disabled } = useField<number | null>({ path })
  const [typed, setTyped] = useState<{ text: string; centavos: number | null }>()

  function change({ target: { value: text } }: ChangeEvent<HTMLInputElement>): void {
    const centavos = text.trim() ? (parsePesos(text) ?? UNREADABLE) : null
    setTyped({ text, centavos })
    setValue(centavos)
  }

  const saved = typeof value === 'number' ? toPesos(value) : ''
  return (
    <TextInput
      path={path}
      label={field.label}
      required={field.required}
      readOnly={readOnly || disabled}
      showError={showError}
      placeholder="0.00"
      value={typed && typed.centavos === value ? typed.text : saved}
      onChange={change}
      style={{ flex: '1 1 0' }}
    />
  )
}
