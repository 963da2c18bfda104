import { chakra, Flex } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { contactLine } from '~/admin/people/customers/contact-line'
import { CustomerSearch } from '~/admin/people/customers/customer-search'
import { Muted } from '~/admin/ui/panel'
import { PhoneField } from '~/forms/phone-field'
import { useT } from '~/lib/use-t'
import { Button, IconButton } from '~/ui/button'
import { CloseIcon, PlusIcon } from '~/ui/icons'
import { TextField } from '~/ui/text-field'
import { needsBuyer } from './terms'
import type { CounterForm } from './use-counter-form'

export function BuyerFields({ form }: { form: CounterForm }): ReactElement {
  const t = useT()
  const { buyer, choose, field } = form

  if (buyer && buyer !== 'new') {
    return (
      <Flex align="center" justify="space-between" gap="3">
        <div>
          <chakra.p fontSize="md" fontWeight="medium">
            {buyer.name}
          </chakra.p>
          <Muted>{contactLine(buyer)}</Muted>
        </div>
        <IconButton label={t('counter.noCustomer')} onClick={() => choose({ buyer: null })}>
          <CloseIcon />
        </IconButton>
      </Flex>
    )
  }

  return (
    <>
      <CustomerSearch onPick={(customer) => choose({ buyer: customer })} />
      {buyer && (
        <>
          <TextField label={t('customers.name')} required {...field('customer.name')} />
          <PhoneField label={t('customers.phone')} optional {...field('customer.phone')} />
          <TextField
            label={t('customers.email')}
            hint={t('counter.emailHint')}
            type="email"
            optional
            {...field('customer.email')}
          />
        </>
      )}
      {!needsBuyer(form.terms) && (
        <Button
          variant="outline"
          size="sm"
          justifySelf="start"
          onClick={() => choose({ buyer: buyer ? null : 'new' })}
        >
          {!buyer && <PlusIcon size={16} />}
          {t(buyer ? 'counter.noCustomer' : 'counter.newCustomer')}
        </Button>
      )}
    </>
  )
}
