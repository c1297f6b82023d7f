/* The functions that seal.h declares. They need Lua's internal headers, so seal.h has them compiled
 * as a part of ldebug.c, at a point where lua.h has not yet declared the public functions. */

LUA_API size_t lua_stringtonumber(lua_State *L, const char *text);
LUA_API const void *lua_topointer(lua_State *L, int index);
LUA_API void *lua_touserdata(lua_State *L, int index);
LUALIB_API const char *luaL_checklstring(lua_State *L, int index, size_t *length);
LUALIB_API lua_Number luaL_checknumber(lua_State *L, int index);

SEAL_THREAD seal_Meter seal_meter;

seal_Meter *seal_thread_meter(void) { return &seal_meter; }

/* Puts the stack's top above every register of a running Lua function. */
static void seal_save_top(lua_State *L) {
  if (isLua(L->ci) && L->top.p < L->ci->top.p) L->top.p = L->ci->top.p;
}

/* The message is a stand-in: the meter knows the cause. */
void seal_raise(void) {
  seal_save_top(seal_meter.L);
  luaG_runerror(seal_meter.L, "stopped");
}

/* ---- Freezing ---- */

/* Freezes all that exists. The list runs from new to old, and only tables are ever frozen singly. */
void seal_freeze_all(lua_State *L) {
  GCObject *o;
  for (o = G(L)->allgc; o != NULL && (o->tt == LUA_VTABLE || !seal_frozen(o)); o = o->next)
    l_setbit(o->marked, TESTBIT);
  resetbit(gcvalue(&G(L)->l_registry)->marked, TESTBIT);
}

/* Freezes the table on top of the stack. */
void seal_freeze_top(lua_State *L) { l_setbit(hvalue(s2v(L->top.p - 1))->marked, TESTBIT); }

/* Whether the table or closure at `index` is frozen. */
int seal_is_frozen(lua_State *L, int index) { return seal_frozen((const GCObject *)lua_topointer(L, index)); }

/* Calls seal_refuse(target, key). Like a metamethod call, it fits in the stack's spare slots. */
static void seal_call_refuse(lua_State *L, const TValue *target, const TValue *key) {
  StkId func;
  seal_save_top(L);
  func = L->top.p;
  setfvalue(s2v(func), seal_refuse);
  setobj2s(L, func + 1, target);
  setobj2s(L, func + 2, key);
  L->top.p = func + 3;
  luaD_callnoyield(L, func, 0);
}

void seal_frozen_table(lua_State *L, Table *t, const TValue *key, const TValue *slot) {
  TValue target, found;
  sethvalue(L, &target, t);
  if (key != NULL) {
    setobj(L, &found, key);
  } else if (slot >= t->array && slot < t->array + luaH_realasize(t)) {
    setivalue(&found, slot - t->array + 1);
  } else {
    getnodekey(L, &found, nodefromval(slot));
  }
  seal_call_refuse(L, &target, &found);
}

void seal_frozen_upvalue(lua_State *L) {
  Proto *p = ci_func(L->ci)->p;
  TValue name;
  setsvalue(L, &name, p->upvalues[GETARG_B(L->ci->u.l.savedpc[-1])].name);
  seal_call_refuse(L, &G(L)->nilvalue, &name);
}

/* ---- Replacements ---- */

static int seal_has(Table *t, lua_Unsigned key) {
  return !isempty(key - 1u < t->alimit ? &t->array[key - 1] : luaH_getint(t, l_castU2S(key)));
}

/* `#t` from the contents alone: double until a nil, then halve the gap. Stock Lua starts from the
 * size of the array part, which depends on how the table was filled. */
lua_Unsigned seal_length(Table *t) {
  lua_Unsigned present = 0, absent = 1;
  while (absent <= l_castS2U(LUA_MAXINTEGER) && seal_has(t, absent)) {
    present = absent;
    absent *= 2;
  }
  if (present > (1u << 20)) seal_charge(100);
  while (absent - present > 1) {
    lua_Unsigned middle = present + (absent - present) / 2;
    if (seal_has(t, middle)) present = middle;
    else absent = middle;
  }
  return present;
}

/* A gmatch iterator keeps its place in a userdata, which it must not move once frozen. */
void *seal_gmatch_state(lua_State *L, int index) {
  char *memory = lua_touserdata(L, index);
  if (seal_frozen((Udata *)(memory - udatamemoffset(0)))) seal_call_refuse(L, &G(L)->nilvalue, &G(L)->nilvalue);
  return memory;
}

/* Pays for one quick pass over a string argument, such as strlen or memchr. */
const char *seal_checklstring(lua_State *L, int index, size_t *length) {
  size_t own;
  const char *text = luaL_checklstring(L, index, &own);
  seal_spend(own / 1024);
  if (length != NULL) *length = own;
  return text;
}

lua_Number seal_checknumber(lua_State *L, int index) { return seal_one_nan(luaL_checknumber(L, index)); }

size_t seal_stringtonumber(lua_State *L, const char *text) {
  seal_spend(strlen(text));
  return lua_stringtonumber(L, text);
}
