import { chakra, Grid } from '@chakra-ui/react'
import type { CustomerView } from '@vitrina/shared/customers/customer-views'
import { displayPhone } from '@vitrina/shared/people/phone-links'
import { useState, type ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { useSWRConfig } from 'swr'
import { ApiError } from '~/lib/api-error'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { TextareaField, TextField } from '~/ui/text-field'
import { toast } from '~/ui/toast'
import { staffApi } from '../session/staff-api'
import { Panel } from '../ui/panel'
import { customerApiPath, type CustomerProps } from './use-customer'

export function CustomerForm({ customer }: CustomerProps): ReactElement {
  const t = useT()
  const errorMessage = useErrorMessage()
  const { mutate } = useSWRConfig()
  const [error, setError] = useState<unknown>()
  const { register, handleSubmit, formState } = useForm({
    values: {
      name: customer.name,
      phone: displayPhone(customer.phone ?? ''),
      notes: customer.notes,
    },
    resetOptions: { keepDirtyValues: true },
  })
  const problems = error instanceof ApiError ? error.fields : {}

  async function save(body: object): Promise<void> {
    const path = customerApiPath(customer.id)
    setError(undefined)
    try {
      await mutate(path, await staffApi<CustomerView>(path, { method: 'PUT', body }), {
        revalidate: false,
      })
      toast({ title: t('customers.saved') })
    } catch (failure) {
      setError(failure)
    }
  }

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
          <TextField
            label={t('customers.phone')}
            type="tel"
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
        {error !== undefined && <Alert tone="danger">{errorMessage(error)}</Alert>}
        <Button type="submit" variant="outline" justifySelf="end" loading={formState.isSubmitting}>
          {t('customers.save')}
        </Button>
      </chakra.form>
    </Panel>
  )
}
