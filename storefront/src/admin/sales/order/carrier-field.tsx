import { CARRIERS } from '@vitrina/shared/sales/carriers'
import { useState, type ReactElement } from 'react'
import { createLocalStore } from '~/lib/local-store'
import { useT } from '~/lib/use-t'
import { SelectField } from '~/ui/select'
import { TextField } from '~/ui/text-field'

/** A shop mostly ships with one. */
export const lastCarrier = createLocalStore({ key: 'vitrina.carrier', empty: '', parse: String })

const OTHER = 'other'

type CarrierFieldProps = { value: string; error?: string; onChange: (carrier: string) => void }

/** One of the list, whose tracking link the shop builds, or any that is typed. */
export function CarrierField({ value, error, onChange }: CarrierFieldProps): ReactElement {
  const t = useT()
  const [isTyped, setTyped] = useState(value !== '' && !CARRIERS.some((each) => each === value))

  function choose(choice: string): void {
    setTyped(choice === OTHER)
    onChange(choice === OTHER ? '' : choice)
  }

  return (
    <>
      <SelectField
        label={t('staffOrder.carrier')}
        error={isTyped ? undefined : error}
        required
        value={isTyped ? OTHER : value}
        onChange={({ target }) => choose(target.value)}
      >
        <option value="">{t('staffOrder.carrier.choose')}</option>
        {CARRIERS.map((carrier) => (
          <option key={carrier}>{carrier}</option>
        ))}
        <option value={OTHER}>{t('staffOrder.carrier.other')}</option>
      </SelectField>
      {isTyped && (
        <TextField
          label={t('staffOrder.carrier.name')}
          error={error}
          required
          maxLength={80}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </>
  )
}
