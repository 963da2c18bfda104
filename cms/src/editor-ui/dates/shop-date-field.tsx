'use client'
import {
  DatePicker,
  FieldDescription,
  FieldError,
  FieldLabel,
  useConfig,
  useField,
} from '@payloadcms/ui'
import { sameClockIn } from '@vitrina/shared/platform/same-clock'
import type { DateFieldClientProps } from 'payload'
import { useId, type ReactNode, type SyntheticEvent } from 'react'

/** The first is shown. Given only one, the calendar reads anything else month first, in Spanish too. */
const FORMATS = ['P HH:mm', 'P']

const isMidnight = (date: Date): boolean => date.getHours() + date.getMinutes() === 0

/** Payload's calendar knows only the device's clock, so a date is moved on its way in and out. */
export function ShopDateField({ field, path: first, readOnly }: DateFieldClientProps): ReactNode {
  const { path, value, setValue, showError, disabled } = useField<string | null>({
    potentiallyStalePath: first,
  })
  const inputId = useId()
  const device = Intl.DateTimeFormat().resolvedOptions().timeZone
  const shop = useConfig().config.admin.timezones.defaultTimezone ?? device
  const isLocked = readOnly || disabled
  const classes = [showError && 'date-time-field--has-error', isLocked && 'read-only']

  function change(picked: Date | null, event?: SyntheticEvent): void {
    if (isLocked) return
    const typed = event?.target instanceof HTMLInputElement ? event.target.value : undefined
    const isOnlyDay = typed === undefined ? !value : !typed.includes(':')
    // Whoever gives only a last day means the whole of it, and the calendar starts at midnight.
    if (picked && isOnlyDay && field.admin?.custom?.isEnd && isMidnight(picked))
      picked.setHours(23, 59)
    setValue(picked && sameClockIn(picked, { from: device, to: shop }).toISOString())
  }

  return (
    <div className={['field-type date-time-field shop-date', ...classes].filter(Boolean).join(' ')}>
      <FieldLabel label={field.label} htmlFor={inputId} required={field.required} />
      <div className="field-type__wrap" id={`field-${path.replaceAll('.', '__')}`}>
        <FieldError path={path} showError={showError} />
        <DatePicker
          pickerAppearance="dayAndTime"
          timeFormat="HH:mm"
          overrides={{ id: inputId, dateFormat: FORMATS, onChange: change }}
          readOnly={isLocked}
          value={value ? sameClockIn(new Date(value), { from: shop, to: device }) : undefined}
          onChange={change}
        />
      </div>
      <FieldDescription description={field.admin?.description} path={path} />
    </div>
  )
}
