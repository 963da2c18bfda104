import { setTimeout as sleep } from 'node:timers/promises'
import { screen } from '@testing-library/react'
import { act, useState } from 'react'
import { Link } from 'react-router-dom'
import { expect, test, vi } from 'vitest'
import { renderRoute } from '~/testing/render-route'
import { SearchBox } from './search-box'

test('a search that is still waiting gives way to a move to another screen', async () => {
  const onSearch = vi.fn()
  const List = () => (
    <>
      <SearchBox label="Search" value="" onSearch={onSearch} />
      <Link to="/slow">Leave</Link>
    </>
  )
  const slow = { default: () => null, loader: () => new Promise(() => undefined) }
  const { user } = await renderRoute({ '/': { default: List }, '/slow': slow }, { url: '/' })

  await user.type(screen.getByRole('searchbox'), 'a')
  await vi.waitFor(() => expect(onSearch).toHaveBeenCalledWith('a'))

  await user.click(screen.getByRole('link'))
  await user.type(screen.getByRole('searchbox'), 'b')
  await act(() => sleep(400))
  expect(onSearch).toHaveBeenCalledTimes(1)
})

test('a search that lands late doesn’t put back what was cleared meanwhile', async () => {
  const landings = []
  function List() {
    const [value, setValue] = useState('')
    const onSearch = (text) => landings.push(() => setValue(text))
    return <SearchBox label="Search" {...{ value, onSearch }} />
  }
  const { user } = await renderRoute({ '/': { default: List } }, { url: '/' })
  const box = screen.getByRole('searchbox')

  await user.type(box, 'a')
  await vi.waitFor(() => expect(landings).toHaveLength(1))
  await user.clear(box)
  act(landings[0])
  expect(box).toHaveValue('')
  await vi.waitFor(() => expect(landings).toHaveLength(2))
  act(landings[1])
  expect(box).toHaveValue('')
})
