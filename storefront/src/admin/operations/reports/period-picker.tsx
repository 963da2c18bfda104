import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import { chakra } from '@chakra-ui/react'
import { periodSchema, PRESETS, type Period } from '@vitrina/shared/operations/periods'
import { useState, type FormEvent, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { Chips } from '~/ui/chips'
import { TextField } from '~/ui/text-field'
import type { PeriodChoice } from './use-period'

function CustomPeriod({ period, choose }: Omit<PeriodChoice, 'preset'>): ReactElement {
  const t = useT()
  const [errors, setErrors] = useState<Partial<Period>>({})

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault()
    const { data, error } = periodSchema.safeParse(
      Object.fromEntries(new FormData(event.currentTarget)),
    )
    const problems = error?.issues.map(({ path, message }) => [path[0], t(message as MessageId)])
    setErrors(Object.fromEntries(problems ?? []))
    if (data) choose(data)
  }

  return (
    <chakra.form
      onSubmit={submit}
      noValidate
      display="grid"
      gridTemplateColumns={{ base: 'repeat(2, minmax(0, 1fr))', md: '12rem 12rem auto' }}
      justifyContent="start"
      alignItems="start"
      gap="3"
    >
      {(['from', 'to'] as const).map((name) => (
        <TextField
          key={name}
          type="date"
          name={name}
          label={t(`dashboard.period.${name}`)}
          defaultValue={period[name]}
          error={errors[name]}
        />
      ))}
      <Button
        type="submit"
        variant="outline"
        gridColumn={{ base: 'span 2', md: 'auto' }}
        mt={{ md: '7' }}
      >
        {t('dashboard.period.apply')}
      </Button>
    </chakra.form>
  )
}

export function PeriodPicker({ preset, period, choose }: PeriodChoice): ReactElement {
  const t = useT()
  return (
    <>
      <Chips
        label={t('dashboard.period')}
        choices={[...PRESETS, 'custom' as const].map((value) => ({
          value,
          label: t(`dashboard.period.${value}`),
        }))}
        value={preset}
        onChange={(value) => choose(value === 'custom' ? period : value)}
      />
      {preset === 'custom' && <CustomPeriod period={period} choose={choose} />}
    </>
  )
}
