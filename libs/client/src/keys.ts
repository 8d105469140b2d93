import type { ApiKey, ApiKeyList, NewApiKey, NewApiKeyRequest } from '@bluffhouse/contracts';
import type { Http } from './http.js';

/** For admins: the keys that programs use in place of a sign-in. Give one to a client as its `token`. */
export class KeysApi {
  constructor(private readonly http: Http) {}

  create(body: NewApiKeyRequest): Promise<NewApiKey> {
    return this.http.request({ method: 'POST', path: '/admin/api-keys', body });
  }

  async list(): Promise<ApiKey[]> {
    return (await this.http.request<ApiKeyList>({ method: 'GET', path: '/admin/api-keys' })).keys;
  }

  revoke(id: string): Promise<void> {
    return this.http.request({ method: 'DELETE', path: `/admin/api-keys/${encodeURIComponent(id)}`, repeatable: true });
  }
}
