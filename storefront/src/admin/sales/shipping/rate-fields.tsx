import { chakra, Flex, Grid } from '@chakra-ui/react'
import { STATE_CODES, STATE_NAMES, type StateCode } from '@vitrina/shared/people/states'
import { isShadowed, MAX_RATES } from '@vitrina/shared/sales/shipping-rates'
import type { ReactElement } from 'react'
import { MoveButtons } from '~/admin/catalog/categories/move-buttons'
import type { Problems } from '~/admin/catalog/product-form/product-draft'
import { Muted } from '~/admin/ui/panel'
import { RadioGrid } from '~/admin/ui/radio-grid'
import { useSite } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button, IconButton } from '~/ui/button'
import { Chip } from '~/ui/chips'
import { CloseIcon, PlusIcon, TrashIcon } from '~/ui/icons'
import { SelectField } from '~/ui/select'
import { TextareaField, TextField } from '~/ui/text-field'
import { hasCodes, hasStates, rateDraft, readRate, type Area, type RateDraft } from './method-draft'

type StatesProps = { states: StateCode[]; error?: string; onChange: (states: StateCode[]) => void }

function StatePicker({ states, error, onChange }: StatesProps): ReactElement {
  const t = useT()
  const add = (added: string): void =>
    onChange(STATE_CODES.filter((code) => code === added || states.includes(code)))
  return (
    <>
      <SelectField
        label={t('shipping.field.states')}
        error={error}
        value=""
        onChange={({ target }) => add(target.value)}
      >
        <option value="">{t('shipping.addState')}</option>
        {STATE_CODES.filter((code) => !states.includes(code)).map((code) => (
          <option key={code} value={code}>
            {STATE_NAMES[code]}
          </option>
        ))}
      </SelectField>
      <Flex wrap="wrap" gap="2" _empty={{ display: 'none' }}>
        {states.map((code) => (
          <Chip
            key={code}
            aria-label={t('cart.remove', { name: STATE_NAMES[code] })}
            onClick={() => onChange(states.filter((each) => each !== code))}
          >
            {STATE_NAMES[code]}
            <CloseIcon size={14} />
          </Chip>
        ))}
      </Flex>
    </>
  )
}

type RateProps = {
  rate: RateDraft
  problemAt: (field: string) => string | undefined
  onChange: (changes: Partial<RateDraft>) => void
}

function OneRate({ rate, problemAt, onChange }: RateProps): ReactElement {
  const t = useT()
  const currency = useSite()?.currency ?? ''
  const areas: Area[] = ['country', 'states', 'codes']
  if (rate.area === 'both') areas.push('both')
  return (
    <>
      <Grid templateColumns="1fr 1fr" gap="4" alignItems="start">
        <TextField
          label={t('settings.price', { currency })}
          inputMode="decimal"
          required
          error={problemAt('price')}
          value={rate.price}
          onChange={({ target }) => onChange({ price: target.value })}
        />
        <TextField
          label={t('shipping.upToKilos')}
          placeholder={t('shipping.anyWeight')}
          inputMode="decimal"
          error={problemAt('upToGrams')}
          value={rate.upToKilos}
          onChange={({ target }) => onChange({ upToKilos: target.value })}
        />
      </Grid>
      <RadioGrid
        legend={t('shipping.where')}
        choices={areas.map((value) => ({ value, label: t(`shipping.where.${value}`) }))}
        value={rate.area}
        onChange={(area) => onChange({ area })}
      />
      {hasStates(rate) && (
        <StatePicker
          states={rate.states}
          error={problemAt('states')}
          onChange={(states) => onChange({ states })}
        />
      )}
      {hasCodes(rate) && (
        <TextareaField
          label={t('shipping.field.postalCodes')}
          hint={t('shipping.postalCodes.hint')}
          rows={2}
          required
          error={problemAt('postalCodes')}
          value={rate.postalCodes}
          onChange={({ target }) => onChange({ postalCodes: target.value })}
        />
      )}
    </>
  )
}

type RateFieldsProps = {
  rates: RateDraft[]
  problems: Problems
  onChange: (rates: RateDraft[]) => void
}

export function RateFields({ rates, problems, onChange }: RateFieldsProps): ReactElement {
  const t = useT()
  const isList = rates.length > 1
  const read = rates.map(readRate)
  const nextRow = Math.max(...rates.map(({ row }) => row)) + 1

  return (
    <Grid templateColumns="minmax(0, 1fr)" gap="4" fontSize="sm">
      {isList && <Muted>{t('shipping.rates.hint')}</Muted>}
      {rates.map((rate, index) => {
        const name = t('shipping.rate', { number: index + 1 })
        const others = rates.filter((each) => each !== rate)
        return (
          <Grid
            key={rate.row}
            role="group"
            aria-label={name}
            templateColumns="minmax(0, 1fr)"
            gap="4"
            {...(isList && { p: '3', pt: '1', borderWidth: '1px', borderRadius: 'lg' })}
          >
            {isList && (
              <Flex align="center" mb="-2">
                <chakra.p flex="1" fontWeight="semibold">
                  {name}
                </chakra.p>
                <MoveButtons
                  name={name}
                  from={index}
                  count={rates.length}
                  onMove={(to) => onChange(others.toSpliced(to, 0, rate))}
                />
                <IconButton label={t('cart.remove', { name })} onClick={() => onChange(others)}>
                  <TrashIcon />
                </IconButton>
              </Flex>
            )}
            <OneRate
              rate={rate}
              problemAt={(field) => problems[`rates.${index}.${field}`]}
              onChange={(changes) => onChange(rates.with(index, { ...rate, ...changes }))}
            />
            {rate.price && isShadowed(read, index) && (
              <Alert tone="warning">{t('shipping.shadowed')}</Alert>
            )}
          </Grid>
        )
      })}
      {rates.length < MAX_RATES && (
        <Button
          variant="outline"
          size="sm"
          justifySelf="start"
          onClick={() => onChange([...rates, rateDraft(nextRow)])}
        >
          <PlusIcon size={16} />
          {t('shipping.addRate')}
        </Button>
      )}
    </Grid>
  )
}
