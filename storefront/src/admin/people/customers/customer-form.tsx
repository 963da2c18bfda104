import { chakra, Grid } from '@chakra-ui/react'
import { displayPhone } from '@vitrina/shared/people/phone-links'
import { useState, type ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { Panel } from '~/admin/ui/panel'
import { PhoneField } from '~/forms/phone-field'
import { fieldsOf } from '~/forms/use-send'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { TextareaField, TextField } from '~/ui/text-field'
import { toast } from '~/ui/toast'
import { useCustomerChange, type CustomerProps } from './use-customer'

type Values = Record<'name' | 'phone' | 'notes', string>

function valuesOf({ name, phone, notes }: CustomerProps['customer']): Values {
  return { name, phone: displayPhone(phone ?? ''), notes }
}

export function CustomerForm({ customer }: CustomerProps): ReactElement {
  const t = useT()
  const errorMessage = useErrorMessage()
  const { register, handleSubmit, reset, formState } = useForm({
    values: valuesOf(customer),
    resetOptions: { keepDirtyValues: true },
  })
  const { dirtyFields } = formState
  // The notes that the typed ones began from, though newer ones may have arrived since.
  const [seenNotes, setSeenNotes] = useState(customer.notes)
  if (!dirtyFields.notes && seenNotes !== customer.notes) setSeenNotes(customer.notes)

  const { send, isBusy, failure } = useCustomerChange(customer.id, (saved) => {
    reset(valuesOf(saved), { keepDirtyValues: false })
    toast({ title: t('customers.saved') })
  })

  /** Only what this person changed, so that someone else's edit stays. */
  function save(values: Values): Promise<unknown> {
    const changed = Object.entries(values).filter(([field]) => dirtyFields[field as keyof Values])
    return send({ method: 'PATCH', body: { ...Object.fromEntries(changed), seenNotes } })
  }

  const problems = fieldsOf(failure)

  return (
    <Panel title={t('customers.details')}>
      <chakra.form
        noValidate
        autoComplete="off"
        display="grid"
        gap="4"
        onSubmit={handleSubmit(save)}
      >
        <Grid templateColumns={{ md: '1fr 1fr' }} gap="4">
          <TextField
            label={t('customers.name')}
            required
            error={problems.name}
            {...register('name')}
          />
          <PhoneField
            label={t('customers.phone')}
            optional
            error={problems.phone}
            {...register('phone')}
          />
        </Grid>
        <TextareaField
          label={t('customers.notes')}
          hint={t('customers.notesHint')}
          rows={3}
          error={problems.notes}
          {...register('notes')}
        />
        {failure !== undefined && <Alert tone="danger">{errorMessage(failure)}</Alert>}
        <Button type="submit" variant="outline" justifySelf="end" loading={isBusy}>
          {t('customers.save')}
        </Button>
      </chakra.form>
    </Panel>
  )
}
