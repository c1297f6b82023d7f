/* What makes stock Lua 5.4 deterministic, metered and free of hidden state.
 *
 * lua.h includes this file (LUA_USER_H) at the top of every Lua source file, each of which defines
 * its own name first (lvm_c, lapi_c...). A section includes the internal headers that the file
 * would include next, then redefines some of their macros and calls for that file alone. That
 * leans on the text of one Lua release, so Cargo.toml pins it, and tests/all/sandbox.rs has a case
 * for each redefinition. The Rust half is state.rs. */

#ifndef pegwright_seal_h
#define pegwright_seal_h

#include <math.h>
#include <stdio.h>
#include <string.h>

/* ---- The meter (`Meter` in state.rs) ---- */

enum { SEAL_RUNNING, SEAL_MEMORY, SEAL_STACK, SEAL_STRING, SEAL_EFFORT };

typedef struct {
  /* Counted from what a script does, never from the heap's layout. Once it is negative every
   * instruction raises, so no pcall, handler or __close can carry on. */
  long long fuel;
  /* A backstop for work that does depend on layout: hash collisions and rehashing. */
  long long effort;
  lua_State *L;
  int stop;
} seal_Meter;

#if defined(_MSC_VER)
#define SEAL_THREAD __declspec(thread)
#elif defined(__ELF__)
#define SEAL_THREAD __thread __attribute__((tls_model("initial-exec")))
#else
#define SEAL_THREAD __thread
#endif

#define SEAL_MAX_STRING (1 << 20)
#define SEAL_MAX_STACK 100000
#define SEAL_BYTES_PER_FUEL 16

extern SEAL_THREAD seal_Meter seal_meter;
void seal_raise(void);
double seal_pow(double base, double exponent); /* in Rust */
int seal_refuse(lua_State *L);                 /* in Rust: raises, given what was written to */

static inline void seal_charge(size_t fuel) { seal_meter.fuel -= (long long)fuel; }

/* Charges, and raises if that was too much: for library code, which may not return for a while. */
static inline int seal_spend(size_t fuel) {
  seal_charge(fuel);
  if (luai_unlikely(seal_meter.fuel < 0)) seal_raise();
  return 0;
}

static inline void seal_halt(int why) {
  if (seal_meter.fuel >= 0) {
    seal_meter.stop = why;
    seal_meter.fuel = -1;
  }
}

static inline void seal_strain(size_t effort) {
  if (luai_unlikely((seal_meter.effort -= (long long)effort) < 0)) seal_halt(SEAL_EFFORT);
}

static inline void seal_new_string(size_t length) {
  if (length > SEAL_MAX_STRING) seal_halt(SEAL_STRING);
  else seal_charge(length / SEAL_BYTES_PER_FUEL);
}

/* ---- The same answer on every machine ---- */

/* The sign of a NaN differs between processors. */
static inline double seal_one_nan(double n) { return n == n ? n : fabs(n); }

static inline int seal_printed(int length) {
  seal_charge(10 + 2 * (size_t)length);
  return length;
}

static inline double seal_fmod(double a, double b) {
  if (fabs(a) > 1e18 * fabs(b)) seal_charge(500); /* one turn of a loop for each bit of a / b */
  return fmod(a, b);
}

#define luai_makeseed(L) 0x9e3779b9u
/* Outgrowing it costs fuel, and by default it follows the size of a pointer. */
#undef LUAL_BUFFERSIZE
#define LUAL_BUFFERSIZE 1024
#define luai_numpow(L, a, b) ((void)L, (b) == 2 ? (a) * (a) : (seal_charge(4), seal_pow(a, b)))
#define fmod(a, b) seal_fmod(a, b)
#undef l_sprintf
#define l_sprintf(s, size, format, item) seal_printed(snprintf(s, size, format, item))
#undef lua_number2str
#define lua_number2str(s, size, n) l_sprintf(s, size, LUA_NUMBER_FMT, seal_one_nan(n))
#undef lua_pointer2str
#define lua_pointer2str(s, size, p) ((void)(p), snprintf(s, size, "hidden"))

/* ---- The core ---- */

#if defined(lvm_c) || defined(lapi_c) || defined(ldebug_c) || defined(ldo_c) || defined(lstate_c) || \
    defined(lgc_c) || defined(ltable_c)

#include "ldebug.h"
#include "ldo.h"
#include "lfunc.h"
#include "lgc.h"
#include "lopcodes.h"
#include "lstring.h"
#include "ltable.h"
#include "lvm.h"

/* A frozen object carries the one mark bit that the collector leaves alone. */
#define seal_frozen(o) luai_unlikely(testbit((o)->marked, TESTBIT))

void seal_frozen_table(lua_State *L, Table *t, const TValue *key, const TValue *slot);
void seal_frozen_upvalue(lua_State *L);
lua_Unsigned seal_length(Table *t);

/* A write to `t`, at `key` if that is known and else at `slot`. */
static inline void seal_write(lua_State *L, Table *t, const TValue *key, const TValue *slot) {
  if (seal_frozen(t)) seal_frozen_table(L, t, key, slot);
}

static inline void seal_long_string(const TValue *v) {
  if (ttislngstring(v)) seal_charge(tsvalue(v)->u.lnglen / 64);
}

#endif

#if defined(lvm_c) || defined(lapi_c)
#undef luaV_finishfastset
#define luaV_finishfastset(L, t, slot, v)                                                          \
  {                                                                                                \
    seal_write(L, hvalue(t), NULL, slot);                                                          \
    seal_copy(cast(TValue *, slot), v);                                                            \
    luaC_barrierback(L, gcvalue(t), v);                                                            \
  }
#define luaH_get(t, key) (seal_long_string(key), luaH_get(t, key))
#define luaH_getn(t) seal_length(t)

static inline void seal_copy(TValue *to, const TValue *from) { setobj(((lua_State *)NULL), to, from); }
#endif

#if defined(lapi_c)
#define luaH_set(L, t, key, v) (seal_write(L, t, key, NULL), seal_long_string(key), luaH_set(L, t, key, v))
#define luaH_next(L, t, key)                                                                       \
  (seal_strain(ttisnil(s2v(key)) ? (size_t)sizenode(t) + luaH_realasize(t) : 0), luaH_next(L, t, key))
/* A refused request would leave the stack at its error size, which a later call could detect. */
#define luaD_growstack(L, n, raises)                                                               \
  ((n) > SEAL_MAX_STACK - (L->top.p - L->stack.p) ? (seal_halt(SEAL_STACK), 0) : luaD_growstack(L, n, raises))
#define luaS_newlstr(L, s, length) (seal_new_string(length), luaS_newlstr(L, s, length))
#endif

#if defined(lvm_c)
/* The interpreter's own `i` is an instruction about to run; `inst` is one that is only looked at. */
#undef GET_OPCODE
#define GET_OPCODE(x) seal_opcode_##x
#define seal_opcode(x) cast(OpCode, ((x) >> POS_OP) & MASK1(SIZE_OP, 0))
#define seal_opcode_inst seal_opcode(inst)
/* Paying comes first, so that an overdraft is blamed on the instruction that made it. */
#define seal_opcode_i (seal_spend(1), ci->u.l.savedpc = pc, seal_opcode(i))

/* OP_SETUPVAL is the one copy made where a local `uv` hides this one. */
static UpVal *const uv = NULL;
#undef setobj
#define setobj(L, to, from)                                                                        \
  {                                                                                                \
    if (uv != NULL && seal_frozen(uv)) seal_frozen_upvalue(L);                                     \
    seal_copy(to, from);                                                                           \
  }
/* Both remaining writes to a table call it `h`. */
#undef setobj2t
#define setobj2t(L, slot, v)                                                                       \
  {                                                                                                \
    seal_write(L, (Table *)h, NULL, slot);                                                         \
    seal_copy(slot, v);                                                                            \
  }
#define luaH_finishset(L, t, key, slot, v) (seal_write(L, t, key, NULL), luaH_finishset(L, t, key, slot, v))

/* Instructions whose cost has no fixed bound. */
#undef fasttm
#define fasttm(L, mt, event) (seal_charge((mt) != NULL), gfasttm(G(L), mt, event))
#define strcoll(a, b) (seal_charge(1 + strlen(a) / 64), strcmp(a, b))
#define luaS_eqlngstr(a, b) (seal_charge((a)->u.lnglen / 64), luaS_eqlngstr(a, b))
#define luaO_str2num(s, out) (seal_charge(strlen(s)), luaO_str2num(s, out))
#define luaS_createlngstrobj(L, n) (seal_new_string(n), seal_spend(0), luaS_createlngstrobj(L, n))
#define luaD_poscall(L, ci, n) (seal_charge((size_t)(n) / 4), luaD_poscall(L, ci, n))
#define luaT_getvarargs(L, ci, to, n) (seal_charge((size_t)ci->u.l.nextraargs / 2), luaT_getvarargs(L, ci, to, n))
#define luaH_new(L) (seal_charge(4), luaH_new(L))
#define luaF_newLclosure(L, upvalues) (seal_charge(2 + (size_t)(upvalues)), luaF_newLclosure(L, upvalues))

/* A short cut past `index` in objects.rs, whose upvalues are the methods of each class. It spares most
 * reads of an object's field the cost of a call. */
int seal_push_field(lua_State *L, unsigned object, const char *name, size_t length); /* in Rust */

static inline void seal_index(lua_State *L, const TValue *index, const TValue *t, const TValue *key, StkId to) {
  if (ttislightuserdata(t) && ttisshrstring(key)) {
    unsigned object = (unsigned)(size_t)pvalue(t);
    const TValue *methods = &clCvalue(index)->upvalue[(object & 15) - 1];
    ptrdiff_t result = savestack(L, to);
    if (ttistable(methods)) {
      const TValue *method = luaH_getshortstr(hvalue(methods), tsvalue(key));
      if (!isempty(method)) {
        seal_copy(s2v(to), method);
        return;
      }
    }
    if (seal_push_field(L, object, getshrstr(tsvalue(key)), tsvalue(key)->shrlen)) {
      seal_copy(s2v(restorestack(L, result)), s2v(--L->top.p));
      return;
    }
  }
  luaT_callTMres(L, index, t, key, to);
}
#define luaT_callTMres(L, f, a, b, to) seal_index_##b(L, f, a, b, to)
#define seal_index_key seal_index
#define seal_index_t2 (luaT_callTMres) /* __eq */
#define seal_index_rb (luaT_callTMres) /* __len */
#endif

#if defined(ldo_c) || defined(lstate_c)
/* Without coroutines, the only errors raised here are overflows of the Lua and C stacks. */
#define luaG_runerror(L, message) (seal_halt(SEAL_STACK), luaG_runerror(L, message))
#endif

#if defined(ldo_c)
#undef LUAI_MAXSTACK
#define LUAI_MAXSTACK SEAL_MAX_STACK
/* Each __call shifts every argument. */
#define luaT_gettmbyobj(L, o, event) (seal_spend(1 + (size_t)(L->top.p - func) / 4), luaT_gettmbyobj(L, o, event))
#endif

#if defined(lgc_c)
/* The collector sees neither __mode nor __gc, so no script can tell when it runs. */
#undef gfasttm
#define gfasttm(g, mt, event) ((const TValue *)NULL)
#endif

#if defined(ltable_c)
#undef gnext
#define gnext(n) (*(seal_strain(1), &(n)->u.next))
#endif

/* ---- The libraries ---- */

#if defined(lstrlib_c) || defined(lauxlib_c)
#undef memcpy
#define memcpy(to, from, n) (seal_spend((n) / SEAL_BYTES_PER_FUEL), memcpy(to, from, n))
#endif

#if defined(lstrlib_c)
void *seal_gmatch_state(lua_State *L, int index);
const char *seal_checklstring(lua_State *L, int index, size_t *length);
lua_Number seal_checknumber(lua_State *L, int index);
/* lua.h and lauxlib.h go on to declare these names, which declares ours again. */
#define lua_touserdata seal_gmatch_state
#define luaL_checklstring seal_checklstring
#define luaL_checknumber seal_checknumber
#define lua_topointer(L, index) ((const void *)NULL)
#undef memcmp
#define memcmp(a, b, n) (seal_spend((n) / 64), memcmp(a, b, n))
#endif

#if defined(lstrlib_c) || defined(lbaselib_c)
size_t seal_stringtonumber(lua_State *L, const char *text);
#define lua_stringtonumber seal_stringtonumber
static inline size_t seal_scanned(size_t length) { return (size_t)seal_spend(length / 64) + length; }
#define strlen(s) seal_scanned(strlen(s))
#define strspn(s, set) seal_scanned(strspn(s, set))
#endif

#if defined(lstrlib_c) || defined(ltablib_c) || defined(lutf8lib_c) || defined(lbaselib_c)
/* Every turn of every loop costs what an instruction does: patterns, rep, move, insert, concat... */
#define while(...) while (seal_spend(1), __VA_ARGS__)
#define for(...) for (__VA_ARGS__) if (seal_spend(1)) {} else
#define goto if (seal_spend(1)) {} else goto
#endif

#if defined(ldebug_c)
#include "seal.c"
#endif

#endif
