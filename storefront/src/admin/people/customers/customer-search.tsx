import { chakra } from '@chakra-ui/react'
import type { CustomerList, CustomerRow } from '@vitrina/shared/people/customer-views'
import { useState, type ReactElement } from 'react'
import useSWR from 'swr'
import { Muted } from '~/admin/ui/panel'
import { SearchBox } from '~/admin/ui/search-box'
import { withQuery } from '~/lib/api'
import type { ApiError } from '~/lib/api-error'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { contactLine } from './contact-line'

const SUGGESTIONS = 4

export function CustomerSearch({
  onPick,
  except,
}: {
  onPick: (customer: CustomerRow) => void
  /** The id of one to leave out. */
  except?: string
}): ReactElement {
  const t = useT()
  const errorMessage = useErrorMessage()
  const [q, search] = useState('')
  const { data, error } = useSWR<CustomerList, ApiError>(
    q.trim() ? withQuery('/api/staff/customers', { q, limit: SUGGESTIONS }) : null,
  )
  const found = data?.items.filter(({ id }) => id !== except)
  return (
    <div>
      <SearchBox label={t('counter.findCustomer')} value={q} onSearch={search} />
      <div aria-live="polite">
        {error && <Muted mt="2">{errorMessage(error)}</Muted>}
        {found?.length === 0 && <Muted mt="2">{t('customers.noMatch')}</Muted>}
        {found?.map((customer) => (
          <Button
            key={customer.id}
            variant="ghost"
            display="block"
            w="full"
            h="auto"
            mt="1"
            px="3"
            py="2"
            textAlign="start"
            whiteSpace="normal"
            onClick={() => onPick(customer)}
          >
            {customer.name}{' '}
            <chakra.span display="block" color="fg.muted" fontSize="xs" fontWeight="normal">
              {contactLine(customer)}
            </chakra.span>
          </Button>
        ))}
      </div>
    </div>
  )
}
