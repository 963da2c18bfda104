import { MAX_ORDER_FILE_BYTES, MAX_ORDER_FILE_MEGABYTES } from '@vitrina/shared/sales/order-files'
import { useState, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { DropZone } from '~/ui/drop-zone'
import { FieldError } from '~/ui/field'
import { CheckCircleIcon, PlusIcon } from '~/ui/icons'

type FileFieldProps = {
  label: string
  accept: string
  file: File | undefined
  error?: string
  onChange: (file: File | undefined) => void
}

/** One of an order's files. One that is too large is refused before it is sent. */
export function FileField({ label, accept, file, error, onChange }: FileFieldProps): ReactElement {
  const t = useT()
  const [isTooLarge, setTooLarge] = useState(false)
  const problem = isTooLarge ? t('order.file.tooLarge') : error

  function pick([picked]: File[]): void {
    if (!picked) return
    const fits = picked.size <= MAX_ORDER_FILE_BYTES
    setTooLarge(!fits)
    onChange(fits ? picked : undefined)
  }

  return (
    <div>
      <DropZone
        icon={file ? <CheckCircleIcon /> : <PlusIcon />}
        label={label}
        hint={file?.name ?? t('order.file.limit', { megabytes: MAX_ORDER_FILE_MEGABYTES })}
        overflowWrap="anywhere"
        accept={accept}
        onPick={pick}
      />
      {problem && <FieldError mt="1.5">{problem}</FieldError>}
    </div>
  )
}
