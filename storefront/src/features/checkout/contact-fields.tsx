import { Box, Grid } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { TextField } from '~/ui/text-field'
import type { BindField } from './use-details-form'

export function ContactFields({ field }: { field: BindField }): ReactElement {
  const t = useT()
  return (
    <Grid templateColumns={{ base: '1fr', md: '1fr 1fr' }} gap="4">
      <Box gridColumn="1 / -1">
        <TextField
          label={t('checkout.name')}
          autoComplete="name"
          autoCapitalize="words"
          required
          {...field('customer.name')}
        />
      </Box>
      <TextField
        label={t('checkout.email')}
        type="email"
        autoComplete="email"
        required
        {...field('customer.email')}
      />
      <TextField
        label={t('checkout.phone')}
        hint={t('checkout.phone.hint')}
        type="tel"
        autoComplete="tel"
        required
        {...field('customer.phone')}
      />
    </Grid>
  )
}
