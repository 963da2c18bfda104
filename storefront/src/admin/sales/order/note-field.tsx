import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { TextareaField } from '~/ui/text-field'

type NoteFieldProps = { error: string | undefined; optional?: boolean }

export function NoteField(props: NoteFieldProps): ReactElement {
  const t = useT()
  return (
    <TextareaField
      name="note"
      rows={2}
      label={t('staffOrder.note')}
      hint={t('staffOrder.noteHint')}
      {...props}
    />
  )
}
