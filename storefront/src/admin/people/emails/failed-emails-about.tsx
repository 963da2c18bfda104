import { Grid } from '@chakra-ui/react'
import type { ReactNode } from 'react'
import { FailedEmailCard } from './failed-email-card'
import { useFailedEmails } from './use-failed-emails'

/** Those of the order or the message at this path of /admin. */
export function FailedEmailsAbout({ path }: { path: string }): ReactNode {
  const failures = useFailedEmails(path)?.items
  if (!failures?.length) return null
  return (
    <Grid as="ul" gap="3">
      {failures.map((email) => (
        <FailedEmailCard key={email.id} email={{ ...email, about: null }} />
      ))}
    </Grid>
  )
}
