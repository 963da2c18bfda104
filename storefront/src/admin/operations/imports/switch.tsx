import type { ImportSwitch } from '@vitrina/shared/operations/import-switches'
import type { ReactElement } from 'react'
import { Checkbox } from '~/ui/choice'
import type { Editing } from './editing'

type SwitchProps = Editing & { name: ImportSwitch; label: string; hint: string }

export function Switch({ name, label, hint, choices, choose }: SwitchProps): ReactElement {
  return (
    <Checkbox
      label={label}
      hint={hint}
      checked={choices[name] ?? false}
      onChange={({ target }) => choose({ [name]: target.checked })}
    />
  )
}
