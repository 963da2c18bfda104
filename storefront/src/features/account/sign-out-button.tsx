import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { toast } from '~/ui/toast'
import { ActionButton } from './action-button'
import { signOut } from './session'

export function SignOutButton({ where }: { where: 'here' | 'everywhere' }): ReactElement {
  const t = useT()

  async function leave(): Promise<void> {
    await signOut(where)
    scrollTo(0, 0)
    toast({ title: t('account.signOut.done'), description: t('account.signOut.endedNote') })
  }

  return (
    <ActionButton action={leave}>
      {t(where === 'here' ? 'account.signOut' : 'account.sessions.end')}
    </ActionButton>
  )
}
