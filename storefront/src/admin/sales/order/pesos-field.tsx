import type { ComponentProps, ReactElement } from 'react'
import { TextField } from '~/ui/text-field'

type PesosFieldProps = ComponentProps<typeof TextField> & { onType: (pesos: string) => void }

export function PesosField({ onType, ...field }: PesosFieldProps): ReactElement {
  return (
    <TextField
      inputMode="decimal"
      autoComplete="off"
      required
      onChange={({ target }) => onType(target.value)}
      {...field}
    />
  )
}
