import { ProblemError } from '@bluffhouse/client';
import { faultsOf } from './field-faults';

const NAMES = ['username', 'password'];

const refusal = (detail: string, errors?: { path: string; message: string }[]) =>
  new ProblemError({ type: 'about:blank', title: 'Bad Request', status: 400, code: 'invalid-request', detail, errors });

it('puts each listed fault at its field, whatever its words', () => {
  const errors = [
    { path: 'username', message: 'May hold only: letters, digits.' },
    { path: 'password', message: 'Too short.' },
    { path: 'token', message: 'Not a field of this form.' },
  ];
  expect(faultsOf(refusal('Something else.', errors), NAMES)).toEqual({
    username: 'May hold only: letters, digits.',
    password: 'Too short.',
  });
});

it.each([
  [refusal('token: Is missing.', [{ path: 'token', message: 'Is missing.' }]), 'The token is missing.'],
  [refusal('password: Only looks like a field.'), 'password: Only looks like a field.'],
  [new TypeError('x is undefined'), 'Something went wrong. Please try again.'],
])('shows %s for the whole form', (error, message) => {
  expect(faultsOf(error, NAMES)).toEqual({ '': message });
});
