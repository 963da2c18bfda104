import { Flex } from '@chakra-ui/react'
import type { CustomerRow, CustomerView } from '@vitrina/shared/people/customer-views'
import { useState, type ReactElement } from 'react'
import { useNavigate } from 'react-router-dom'
import { useSWRConfig } from 'swr'
import { Muted, Panel } from '~/admin/ui/panel'
import { FormDialog } from '~/forms/form-dialog'
import { useApiForm } from '~/forms/use-api-form'
import { useProblem } from '~/forms/use-problem'
import { useSend } from '~/forms/use-send'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { RadioCard } from '~/ui/choice'
import { DialogButton } from '~/ui/dialog-button'
import { Dialog } from '~/ui/dialog'
import { TextField } from '~/ui/text-field'
import { toast } from '~/ui/toast'
import { contactLine } from './contact-line'
import { CustomerSearch } from './customer-search'
import { customerApiPath, type CustomerProps } from './use-customer'

type DialogProps = CustomerProps & { onClose: () => void }

function EmailDialog({ customer, onClose }: DialogProps): ReactElement {
  const t = useT()
  const { mutate } = useSWRConfig()
  const path = customerApiPath(customer.id)
  const { field, isBusy, failure, onSubmit } = useApiForm(async (api, body) => {
    await mutate(path, await api<CustomerView>(`${path}/email`, { body }), { revalidate: false })
    toast({ title: t('customers.saved') })
  })
  return (
    <FormDialog
      title={t('customers.email.add')}
      action={t('customers.save')}
      {...{ isBusy, failure, onSubmit, onClose }}
    >
      <TextField
        label={t('customers.email')}
        hint={t('customers.email.addHint')}
        type="email"
        autoComplete="off"
        required
        {...field('email')}
      />
    </FormDialog>
  )
}

function MergePair({
  pair,
  onBack,
  onClose,
}: {
  pair: [CustomerRow, CustomerRow]
  onBack: () => void
  onClose: () => void
}): ReactElement {
  const t = useT()
  const navigate = useNavigate()
  const { mutate } = useSWRConfig()
  const [keptId, keep] = useState((pair.find(({ email }) => email) ?? pair[0]).id)
  const { send, isBusy, failure } = useSend(async (api) => {
    const other = pair.find(({ id }) => id !== keptId)?.id
    await api(`${customerApiPath(keptId)}/merge`, { body: { other } })
    onClose()
    await navigate(`/admin/customers/${keptId}`, { replace: true })
    await mutate(() => true)
    toast({ title: t('customers.merge.done') })
  })
  return (
    <FormDialog
      title={t('customers.merge')}
      action={t('customers.merge.submit')}
      isDanger
      failure={useProblem(failure)}
      onSubmit={() => void send()}
      {...{ isBusy, onClose }}
    >
      <p>{t('customers.merge.which')}</p>
      {pair.map((each) => (
        <RadioCard
          key={each.id}
          name="kept"
          label={each.name}
          hint={[contactLine(each), t('orders.count', { count: each.orders })]
            .filter(Boolean)
            .join(' · ')}
          checked={each.id === keptId}
          onChange={() => keep(each.id)}
        />
      ))}
      <Muted fontSize="sm">{t('customers.merge.hint')}</Muted>
      <Button variant="link" justifySelf="start" onClick={onBack}>
        {t('customers.merge.another')}
      </Button>
    </FormDialog>
  )
}

function MergeDialog({ customer, onClose }: DialogProps): ReactElement {
  const t = useT()
  const [other, setOther] = useState<CustomerRow>()
  if (other)
    return (
      <MergePair pair={[customer, other]} onBack={() => setOther(undefined)} onClose={onClose} />
    )
  return (
    <Dialog title={t('customers.merge')} placement="top" onClose={onClose}>
      <CustomerSearch except={customer.id} onPick={setOther} />
    </Dialog>
  )
}

/** Whose record this is: its email, and any other record of the same person. */
export function IdentityPanel({ customer }: CustomerProps): ReactElement {
  const t = useT()
  return (
    <Panel title={t('customers.record')}>
      <Muted>{t('customers.recordHint')}</Muted>
      <Flex wrap="wrap" gap="2">
        {!customer.email && (
          <DialogButton dialog={(onClose) => <EmailDialog {...{ customer, onClose }} />}>
            {t('customers.email.add')}
          </DialogButton>
        )}
        <DialogButton dialog={(onClose) => <MergeDialog {...{ customer, onClose }} />}>
          {t('customers.merge')}
        </DialogButton>
      </Flex>
    </Panel>
  )
}
